import { useMemo, useState } from "react";
import { type Difference, wordDiff } from "../../shared/word-diff";
import { countWords } from "../../shared/words";
import { Button, counted } from "../controls";

/** Shared text long enough to fold: what is left of the paragraphs at either end, and those in between. */
const FOLDABLE = /^([^\n]*\n\n)([^]{400,})(\n\n[^\n]*)$/;

function Unchanged({ text }: { text: string }) {
  const [unfolded, setUnfolded] = useState(false);
  const [, head, middle, tail] = FOLDABLE.exec(text) ?? [];
  if (unfolded || !middle) return text;
  return (
    <>
      {head}
      <Button kind="link" className="diff-fold" onClick={() => setUnfolded(true)}>
        Show {counted(countWords(middle), "unchanged word")}
      </Button>
      {tail}
    </>
  );
}

/** A paragraph that was only split or joined has no words to mark, so a pilcrow stands for the change. */
const visible = (text: string) => (text.trim() ? text : text.replace(/\n+/, "¶$&"));

function Stretch({ kind, text }: Difference) {
  if (kind === "same") return <Unchanged text={text} />;
  return kind === "added" ? <ins>{visible(text)}</ins> : <del>{visible(text)}</del>;
}

/** Two plain texts as one: words only in `before` are struck out, and words only in `after` are underlined. */
export function WordDiff({ before, after }: { before: string; after: string }) {
  const differences = useMemo(() => wordDiff(before, after), [before, after]);
  return (
    <p className="word-diff passage">
      {differences.map((difference, index) => (
        <Stretch key={index} {...difference} />
      ))}
    </p>
  );
}

export function DiffKey({ before, after }: { before: string; after: string }) {
  return (
    <p className="word-diff caption">
      <del>{before}</del> <ins>{after}</ins>
    </p>
  );
}
