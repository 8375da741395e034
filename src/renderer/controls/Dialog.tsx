import { X } from "lucide-react";
import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { IconButton } from "./Button";

interface DialogProps {
  title: string;
  onClose: () => void;
  /** Called for Enter in a field, and for a button of type "submit". */
  onSubmit?: () => void;
  size?: "small" | "medium" | "large";
  /** The buttons at its foot. */
  actions?: ReactNode;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is mounted. It starts on its first field, and gives the focus back. */
export function Dialog({ title, onClose, onSubmit, size = "small", actions, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      className={`dialog ${size}`}
      aria-labelledby={id}
      onCancel={(event) => {
        event.preventDefault();
        event.stopPropagation();
        onClose();
      }}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit?.();
        }}
      >
        <h2 id={id} className="lead">
          {title}
        </h2>
        <div className="dialog-body stack">{children}</div>
        {actions && <div className="dialog-actions row">{actions}</div>}
        <IconButton icon={X} label="Close" className="icon dialog-close" onClick={onClose} />
      </form>
    </dialog>
  );
}
