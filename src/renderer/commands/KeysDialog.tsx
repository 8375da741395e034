import { describeKeys, Dialog } from "../controls";
import type { Command } from "./command";

/** Keys that belong to one part of the window, and so are in no menu. */
const IN_PLACE = [
  { title: "Choose a suggestion", keys: "Up+Down" },
  { title: "Accept a suggestion", keys: "Tab" },
  { title: "Accept one word", keys: "Mod+Right" },
  { title: "On a suggestion: why this?", keys: "F1" },
  { title: "Dismiss or cancel", keys: "Escape" },
  { title: "Line break", keys: "Shift+Enter" },
  { title: "In the binder: move", keys: "Alt+Up+Down+Left+Right" },
  { title: "In the binder: rename", keys: "F2" },
  { title: "In the binder: more", keys: "Shift+F10" },
];

export function KeysDialog({ commands, onClose }: { commands: Command[]; onClose: () => void }) {
  return (
    <Dialog title="Keyboard" size="medium" onClose={onClose}>
      <dl className="columns keys-list" tabIndex={0}>
        {[...commands, ...IN_PLACE].map(
          ({ title, keys }) =>
            keys && (
              <div key={title} className="row spread">
                <dt>{title}</dt>
                <dd>
                  <kbd>{describeKeys(keys)}</kbd>
                </dd>
              </div>
            ),
        )}
      </dl>
    </Dialog>
  );
}
