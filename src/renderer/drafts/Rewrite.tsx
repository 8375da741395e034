import { useState } from "react";
import { retold } from "../../shared/drafts";
import { Problem } from "../../shared/problem";
import type { Retelling, Span } from "../../shared/story";
import { useAnswer } from "../bridge";
import { Button, Dialog, Field, Notice, showDialog } from "../controls";
import { offsetAt, replaceSentences, sentencesIn, textOf } from "../editor";
import { DiffKey, WordDiff } from "../history";
import type { Workspace } from "../project";
import { randomSeed, writingOn } from "../suggestions";

type Length = "shorter" | "longer";

interface RewriteProps {
  input: ReturnType<typeof writingOn> & { passage: string; length?: Length };
  close: (retelling?: Retelling) => void;
}

function Offered({ passage, retelling }: { passage: string; retelling: Retelling }) {
  if (retelling.changes.length === 0) return <Notice>No telling kept the meaning, so none is offered.</Notice>;
  return (
    <>
      <DiffKey before="Would go" after="Would come in" />
      <WordDiff before={passage} after={retold(passage, retelling)} />
      {retelling.left.length > 0 && <Notice>What is unmarked stays, since no other telling kept its meaning.</Notice>}
    </>
  );
}

function RewriteDialog({ input, close }: RewriteProps) {
  const [typed, setTyped] = useState("");
  const [asked, setAsked] = useState({ instruction: "", seed: input.seed });
  const isAsked = Boolean(input.length ?? asked.instruction);
  const { value, problem, loading } = useAnswer("book.rewrite", isAsked ? { ...input, ...asked, goals: [] } : null);
  const retelling = loading ? undefined : value;
  const isNew = !isAsked || typed.trim() !== asked.instruction;
  const canAsk = Boolean(input.length ?? typed.trim()) && (isNew || !loading);
  return (
    <Dialog
      title={input.length ? `Rewrite ${input.length}` : "Rewrite"}
      size="medium"
      onClose={() => close()}
      onSubmit={() => canAsk && setAsked({ instruction: typed.trim(), seed: randomSeed() })}
      actions={
        <>
          <Button type="submit" disabled={!canAsk}>
            {isNew ? "Rewrite" : "Try another"}
          </Button>
          <Button kind="primary" disabled={!retelling?.changes.length} onClick={() => close(retelling)}>
            Replace
          </Button>
        </>
      }
    >
      <Field
        label={input.length ? "And how else?" : "How?"}
        placeholder="Colder, or in the present tense"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      {retelling ? (
        <Offered passage={input.passage} retelling={retelling} />
      ) : (
        <WordDiff before={input.passage} after={input.passage} />
      )}
      {loading && <Notice>Rewriting, and checking that the meaning is the same…</Notice>}
      {!loading && problem && <Notice failure>{problem}</Notice>}
    </Dialog>
  );
}

/** Offers another telling of the selected sentences. Nothing changes until it is taken, and that is one step to undo. */
export async function rewriteSelection(workspace: Workspace, length?: Length): Promise<void> {
  const document = workspace.typingIn;
  const { doc, selection } = document?.state ?? {};
  const spans: Span[] =
    doc && selection ? sentencesIn(doc, offsetAt(doc, selection.from), offsetAt(doc, selection.to)) : [];
  if (!document || !doc || !spans[0]) throw new Problem("Select the sentences to rewrite first.");
  const text = textOf(doc);
  const from = spans[0].start;
  const passage = text.slice(from, spans.at(-1)!.end);
  const input = { ...writingOn(workspace, document, text.slice(0, from)), passage, length };

  const retelling = await showDialog<Retelling>((close) => <RewriteDialog input={input} close={close} />);
  if (!retelling) return;
  if (document.state.doc !== doc) throw new Problem("The scene changed meanwhile, so select the sentences again.");
  const changes = retelling.changes.map(({ start, end, text }) => ({ start: from + start, end: from + end, text }));
  document.dispatch(replaceSentences(document.state, changes, workspace.project.state.project.settings.quotes));
  document.summon();
}
