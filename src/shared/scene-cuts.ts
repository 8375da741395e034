/** One scene's content into two, and two into one. */
import { distinct } from "./lists";
import type { SceneContent } from "./project";
import { BLOCK_GAP, type Prose } from "./prose";
import { cutter, textOfRuns } from "./runs";

/** Cuts at an offset in the plain text. The space at the cut is dropped, and so is a scene break there. */
function cutProse(prose: Prose, offset: number): [Prose, Prose] {
  const [head, tail]: [Prose, Prose] = [[], []];
  let start = 0;
  for (const block of prose) {
    const text = textOfRuns(block.runs);
    const at = offset - start;
    start += text.length + BLOCK_GAP.length;
    if (at <= 0 || at >= text.length) {
      (at <= 0 ? tail : head).push(block);
      continue;
    }
    const upTo = cutter(block.runs);
    const first = upTo(text.slice(0, at).trimEnd().length);
    upTo(text.length - text.slice(at).trimStart().length);
    const second = upTo(Infinity);
    if (first.length > 0) head.push({ ...block, runs: first });
    if (second.length > 0) tail.push({ ...block, runs: second });
  }
  while (head.at(-1)?.runs.length === 0) head.pop();
  while (tail[0]?.runs.length === 0) tail.shift();
  return [head, tail];
}

const anchoredIn = (prose: Prose) => new Set(prose.flatMap(({ runs }) => runs.flatMap((run) => run.comments ?? [])));

/** A comment goes with its words. The alternatives stay with the first half. */
export function cutContent({ prose, comments, drafts }: SceneContent, offset: number): [SceneContent, SceneContent] {
  const [head, tail] = cutProse(prose, offset);
  const inHead = anchoredIn(head);
  const inTail = anchoredIn(tail);
  return [
    { prose: head, comments: comments.filter(({ id }) => inHead.has(id) || !inTail.has(id)), drafts },
    { prose: tail, comments: comments.filter(({ id }) => inTail.has(id)), drafts: [] },
  ];
}

/** A comment that a split left in both halves becomes one again. */
export const joinLists = <Member>(first: Member[], second: Member[]) =>
  distinct([...first, ...second], (member) => JSON.stringify(member));

/** An empty scene may be one empty paragraph, as the editor has it. */
const written = (prose: Prose) =>
  prose.length === 1 && prose[0]?.kind === "paragraph" && prose[0].runs.length === 0 ? [] : prose;

export const joinContents = (first: SceneContent, second: SceneContent): SceneContent => ({
  prose: [...written(first.prose), ...written(second.prose)],
  comments: joinLists(first.comments, second.comments),
  drafts: joinLists(first.drafts, second.drafts),
});
