import { useState } from "react";
import type { Clue, StoryThread } from "../../shared/threads";
import { Answers, Dialog, Field, Segmented, Select, showDialog } from "../controls";
import { quoted } from "../reader";
import { KINDS } from "./wording";

type ThreadAnswer = Pick<StoryThread, "name" | "kind" | "note">;
type ClueAnswer = Pick<Clue, "note" | "threadId">;

function ThreadDialog({ close }: { close: (answer?: ThreadAnswer) => void }) {
  const [name, setName] = useState("");
  const [kind, setKind] = useState<StoryThread["kind"]>("subplot");
  const [note, setNote] = useState("");
  return (
    <Dialog
      title="New thread"
      onClose={() => close()}
      onSubmit={() => close({ name: name.trim(), kind, note: note.trim() })}
      actions={<Answers action="Add" disabled={!name.trim()} onCancel={() => close()} />}
    >
      <Field label="Name" value={name} onChange={({ target }) => setName(target.value)} />
      <div>
        <Segmented label="Kind" value={kind} options={KINDS} onChange={setKind} />
      </div>
      <Field
        label="What it is about"
        hint="A line that says who and what helps Throughline to propose its scenes."
        value={note}
        onChange={({ target }) => setNote(target.value)}
      />
    </Dialog>
  );
}

export const askForThread = () => showDialog<ThreadAnswer>((close) => <ThreadDialog close={close} />);

interface ClueQuestion extends ClueAnswer {
  sentence: string;
  threads: StoryThread[];
  isNew: boolean;
}

function ClueDialog({ question, close }: { question: ClueQuestion; close: (answer?: ClueAnswer) => void }) {
  const { sentence, threads, isNew } = question;
  const [note, setNote] = useState(question.note);
  const [threadId, setThreadId] = useState(question.threadId ?? "");
  const options = [{ value: "", label: "None" }, ...threads.map(({ id, name }) => ({ value: id, label: name }))];
  return (
    <Dialog
      title={isNew ? "Mark a clue" : "Change the clue"}
      onClose={() => close()}
      onSubmit={() => close({ note: note.trim(), threadId: threadId || null })}
      actions={<Answers action={isNew ? "Mark" : "Change"} onCancel={() => close()} />}
    >
      <p className="quotation">{quoted(sentence)}</p>
      <Field
        label="What it plants"
        hint="A few words to know it by, when you come to its payoff."
        value={note}
        onChange={({ target }) => setNote(target.value)}
      />
      {threads.length > 0 && <Select label="Thread" value={threadId} options={options} onChange={setThreadId} />}
    </Dialog>
  );
}

export const askForClue = (question: ClueQuestion) =>
  showDialog<ClueAnswer>((close) => <ClueDialog question={question} close={close} />);
