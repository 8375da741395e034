import * as Dropdown from "@radix-ui/react-dropdown-menu";
import { Check, Ellipsis, type LucideIcon } from "lucide-react";
import { type ReactNode, useMemo, useRef, useState } from "react";
import { IconButton } from "./Button";
import { Keys } from "./Keys";

export type MenuEntry = "separator" | { label: string; run: () => unknown; keys?: string; checked?: boolean };

/** The chosen entry runs only once the menu has closed, so that it may move the focus. */
function Entries(props: {
  entries: MenuEntry[];
  note?: string;
  align: "start" | "end";
  onClosed?: (event: Event) => void;
}) {
  const chosen = useRef<(() => unknown) | undefined>(undefined);
  return (
    <Dropdown.Content
      className="menu"
      align={props.align}
      sideOffset={4}
      collisionPadding={8}
      loop
      onKeyDown={(event) => event.stopPropagation()}
      onCloseAutoFocus={(event) => {
        props.onClosed?.(event);
        if (chosen.current) queueMicrotask(chosen.current);
        chosen.current = undefined;
      }}
    >
      {props.note && <Dropdown.Label className="menu-note caption">{props.note}</Dropdown.Label>}
      {props.entries.map((entry, index) =>
        entry === "separator" ? (
          <Dropdown.Separator key={index} className="menu-separator" />
        ) : (
          <Dropdown.Item
            key={index}
            className="menu-item row"
            onSelect={() => (chosen.current = entry.run)}
            {...(entry.checked !== undefined && { role: "menuitemcheckbox", "aria-checked": entry.checked })}
          >
            <span className="grow">{entry.label}</span>
            {entry.keys && <Keys keys={entry.keys} />}
            {entry.checked && <Check aria-hidden />}
          </Dropdown.Item>
        ),
      )}
    </Dropdown.Content>
  );
}

/** A button that opens a menu: an icon, unless a button is given as its child. */
export function Menu(props: {
  label: string;
  icon?: LucideIcon;
  align?: "start";
  entries: MenuEntry[];
  children?: ReactNode;
}) {
  const { label, icon = Ellipsis, align = "end", children } = props;
  const [open, setOpen] = useState(false);
  // A closed menu is not drawn again for new entries, which its owner makes at every save.
  const [shown, setShown] = useState(props.entries);
  if (open && shown !== props.entries) setShown(props.entries);
  return useMemo(
    () => (
      <Dropdown.Root modal={false} open={open} onOpenChange={setOpen}>
        <Dropdown.Trigger asChild>{children ?? <IconButton icon={icon} label={label} />}</Dropdown.Trigger>
        <Entries entries={shown} align={align} />
      </Dropdown.Root>
    ),
    [label, icon, align, children, open, shown],
  );
}

/** A context menu at a point of the window, open from when it is mounted until it calls `onClose`. */
export function MenuAt(props: {
  label: string;
  note?: string;
  x: number;
  y: number;
  entries: MenuEntry[];
  onClose: () => void;
}) {
  const [open, setOpen] = useState(true);
  const [focused] = useState(() => document.activeElement as HTMLElement | null);
  const onClosed = (event: Event) => {
    event.preventDefault();
    if (document.activeElement === document.body) focused?.focus();
    props.onClose();
  };
  return (
    <Dropdown.Root modal={false} open={open} onOpenChange={setOpen}>
      <Dropdown.Trigger
        aria-label={props.label}
        tabIndex={-1}
        style={{ position: "fixed", left: props.x, top: props.y }}
      />
      <Entries entries={props.entries} note={props.note} align="start" onClosed={onClosed} />
    </Dropdown.Root>
  );
}
