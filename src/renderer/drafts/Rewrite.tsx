import { useState } from "react";
import { Problem } from "../../shared/problem";
import type { Span } from "../../shared/story";
import { useAnswer } from "../bridge";
import { Button, Dialog, Notice, showDialog } from "../controls";
import { offsetAt, replaceSentences, sentencesIn, textOf } from "../editor";
import { DiffKey, WordDiff } from "../history";
import type { Workspace } from "../project";
import { randomSeed, writingOn } from "../suggestions";

type Length = "shorter" | "longer";

interface RewriteProps {
  input: ReturnType<typeof writingOn> & { passage: string; length: Length };
  /** The passage's sentences, as they stand. */
  before: string[];
  close: (after?: string[]) => void;
}

function RewriteDialog({ input, before, close }: RewriteProps) {
  const [seed, setSeed] = useState(input.seed);
  const { value, problem, loading } = useAnswer("book.rewrite", { ...input, seed, goals: [] });
  const after = loading ? undefined : value?.map(({ text }) => text);
  const isChanged = after?.some((text, index) => text !== before[index]);
  return (
    <Dialog
      title={`The same facts, ${input.length}`}
      size="medium"
      onClose={() => close()}
      actions={
        <>
          <Button disabled={loading} onClick={() => setSeed(randomSeed())}>
            Try another
          </Button>
          <Button kind="primary" disabled={!isChanged} onClick={() => close(after)}>
            Replace
          </Button>
        </>
      }
    >
      {loading && <Notice>Rewriting, a few seconds a sentence…</Notice>}
      {!loading && problem && <Notice failure>{problem}</Notice>}
      {after && !isChanged && (
        <Notice>No {input.length} telling kept the facts. Speech is always left as it is.</Notice>
      )}
      {after && isChanged && (
        <>
          <DiffKey before="Would go" after="Would come in" />
          <WordDiff before={before.join(" ")} after={after.join(" ")} />
        </>
      )}
    </Dialog>
  );
}

/** Offers another telling of the selected sentences. Nothing changes until it is taken, and that is one step to undo. */
export async function rewriteSelection(workspace: Workspace, length: Length): Promise<void> {
  const document = workspace.typingIn;
  const { doc, selection } = document?.state ?? {};
  const spans: Span[] =
    doc && selection ? sentencesIn(doc, offsetAt(doc, selection.from), offsetAt(doc, selection.to)) : [];
  if (!document || !doc || !spans[0]) throw new Problem("Select the sentences to rewrite first.");
  const text = textOf(doc);
  const before = spans.map(({ start, end }) => text.slice(start, end));
  const passage = text.slice(spans[0].start, spans.at(-1)!.end);
  const input = {
    ...writingOn(workspace, document, text.slice(0, spans[0].start)),
    midSentence: false,
    passage,
    length,
  };

  const after = await showDialog<string[]>((close) => <RewriteDialog input={input} before={before} close={close} />);
  if (!after) return;
  if (document.state.doc !== doc) throw new Problem("The scene changed meanwhile, so select the sentences again.");
  const changes = spans.map((span, index) => ({ ...span, text: after[index]! }));
  const { quotes } = workspace.project.state.project.settings;
  document.dispatch(
    replaceSentences(
      document.state,
      changes.filter(({ text }, index) => text !== before[index]),
      quotes,
    ),
  );
  document.summon();
}
