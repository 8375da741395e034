import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";
import { describeKeys, Keys } from "./Keys";

interface ButtonProps extends ComponentProps<"button"> {
  kind?: "plain" | "primary" | "quiet" | "link";
  icon?: LucideIcon;
  /** A shortcut to show, such as "Mod+N". */
  keys?: string;
  /** A double click counts as one, even if its first half has put another such button under the pointer. */
  once?: boolean;
}

export function Button({
  kind = "plain",
  icon: Icon,
  keys,
  once,
  className = "",
  children,
  onClick,
  ...rest
}: ButtonProps) {
  return (
    <button
      type="button"
      className={`button ${kind} ${className}`}
      onClick={(event) => (once && event.detail > 1 ? undefined : onClick?.(event))}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      {children}
      {keys && <Keys keys={keys} />}
    </button>
  );
}

export function IconButton({ label, keys, ...rest }: ButtonProps & { icon: LucideIcon; label: string }) {
  const title = keys ? `${label} (${describeKeys(keys)})` : label;
  return <Button kind="quiet" className="icon" aria-label={label} title={title} {...rest} />;
}
