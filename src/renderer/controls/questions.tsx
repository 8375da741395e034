import { useState } from "react";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Field } from "./fields";
import { showDialog } from "./Overlays";

interface TextQuestion {
  title: string;
  label: string;
  /** The label of the button that answers. */
  action: string;
  value?: string;
  hint?: string;
}

export function Answers({ action, disabled, onCancel }: { action: string; disabled?: boolean; onCancel: () => void }) {
  return (
    <>
      <Button kind="quiet" onClick={onCancel}>
        Cancel
      </Button>
      <Button kind="primary" type="submit" disabled={disabled}>
        {action}
      </Button>
    </>
  );
}

function TextDialog({ question, close }: { question: TextQuestion; close: (text?: string) => void }) {
  const [text, setText] = useState(question.value ?? "");
  return (
    <Dialog
      title={question.title}
      onClose={() => close()}
      onSubmit={() => close(text.trim())}
      actions={<Answers action={question.action} disabled={!text.trim()} onCancel={() => close()} />}
    >
      <Field
        label={question.label}
        hint={question.hint}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onFocus={({ target }) => target.select()}
      />
    </Dialog>
  );
}

/** Resolves with a trimmed line that is not empty, or with undefined if the writer cancels. */
export const askForText = (question: TextQuestion) =>
  showDialog<string>((close) => <TextDialog question={question} close={close} />);

export async function askToConfirm(question: { title: string; text: string; action: string }): Promise<boolean> {
  const answer = await showDialog<true>((close) => (
    <Dialog
      title={question.title}
      onClose={() => close()}
      onSubmit={() => close(true)}
      actions={<Answers action={question.action} onCancel={() => close()} />}
    >
      <p>{question.text}</p>
    </Dialog>
  ));
  return answer ?? false;
}
