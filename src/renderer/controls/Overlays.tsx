import { X } from "lucide-react";
import { Fragment, type ReactNode, useEffect } from "react";
import { create } from "zustand";
import { messageOf } from "../../shared/problem";
import { IconButton } from "./Button";
import { Notice } from "./Notice";

type Message = { text: string } & Pick<Parameters<typeof Notice>[0], "failure" | "action">;

const MESSAGE_MS = 8000;
const useOverlays = create<{ dialogs: { id: number; element: ReactNode }[]; message?: Message }>(() => ({
  dialogs: [],
}));
let lastId = 0;

/** Shows a dialog or a context menu from anywhere. Resolves, once it has gone, with what it passed to `close`. */
export function showDialog<Result = void>(
  render: (close: (result?: Result) => void) => ReactNode,
): Promise<Result | undefined> {
  return new Promise((resolve) => {
    const id = ++lastId;
    const element = render((result) => {
      useOverlays.setState(({ dialogs }) => ({ dialogs: dialogs.filter((dialog) => dialog.id !== id) }));
      // React removes the dialog in a microtask that is already queued, so the focus is back before this resolves.
      queueMicrotask(() => resolve(result));
    });
    useOverlays.setState(({ dialogs }) => ({ dialogs: [...dialogs, { id, element }] }));
  });
}

/** Says one sentence at the foot of the window, without taking the focus. A failure stays until dismissed. */
export function announce(text: string, options: Omit<Message, "text"> = {}): void {
  useOverlays.setState({ message: { text, ...options } });
}

/** Does something that the writer asked for, and announces its failure. */
export function attempt(action: () => unknown): void {
  new Promise((resolve) => resolve(action())).catch((error) => announce(messageOf(error), { failure: true }));
}

export const dismiss = () => useOverlays.setState({ message: undefined });

/** Mounted once, at the root. */
export function Overlays() {
  const { dialogs, message } = useOverlays();
  useEffect(() => {
    if (!message || message.failure) return;
    const timer = setTimeout(dismiss, MESSAGE_MS);
    return () => clearTimeout(timer);
  }, [message]);

  const action = message?.action;
  return (
    <>
      {dialogs.map(({ id, element }) => (
        <Fragment key={id}>{element}</Fragment>
      ))}
      {message && (
        <section className="toast row" aria-label="Message">
          <Notice
            failure={message.failure}
            action={
              action && {
                label: action.label,
                run() {
                  dismiss();
                  attempt(action.run);
                },
              }
            }
          >
            {message.text}
          </Notice>
          <IconButton icon={X} label="Dismiss" onClick={dismiss} />
        </section>
      )}
    </>
  );
}
