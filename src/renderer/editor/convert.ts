import type { Mark, Node } from "prosemirror-model";
import type { Prose, Run } from "../../shared/prose";
import { schema } from "./schema";

const FLAGS = ["italic", "bold", "generated"] as const;

/** Text as inline nodes, with a line break for each "\n". */
export function inlineNodes(text: string, marks: readonly Mark[]): Node[] {
  return text
    .split(/(\n)/)
    .filter(Boolean)
    .map((piece) => (piece === "\n" ? schema.nodes.hard_break.create(null, null, marks) : schema.text(piece, marks)));
}

const marksOf = (run: Run) => [
  ...FLAGS.filter((flag) => run[flag]).map((flag) => schema.marks[flag].create()),
  ...(run.comments ?? []).map((id) => schema.marks.comment.create({ id })),
  ...(run.pin ? [schema.marks.pin.create({ name: run.pin })] : []),
];

export function toDoc(prose: Prose): Node {
  const blocks = prose.map(({ kind, runs }) =>
    schema.nodes[kind].create(
      null,
      runs.flatMap((run) => inlineNodes(run.text, marksOf(run))),
    ),
  );
  return schema.nodes.doc.createAndFill(null, blocks)!;
}

/** The ids of the comments that are anchored on an inline node. */
export const commentsOn = ({ marks }: Node) =>
  marks.filter(({ type }) => type === schema.marks.comment).map(({ attrs }) => attrs.id as string);

function runsOf(block: Node): Run[] {
  const runs: Run[] = [];
  block.forEach((node, _offset, index) => {
    const text = node.text ?? "\n";
    const previous = block.maybeChild(index - 1);
    if (previous && node.hasMarkup(node.type, node.attrs, previous.marks)) return void (runs.at(-1)!.text += text);
    const run: Run = { text };
    for (const flag of FLAGS) if (schema.marks[flag].isInSet(node.marks)) run[flag] = true;
    const pin = schema.marks.pin.isInSet(node.marks);
    if (pin) run.pin = pin.attrs.name as string;
    const comments = commentsOn(node);
    runs.push(comments.length > 0 ? { ...run, comments } : run);
  });
  return runs;
}

export function toProse(doc: Node): Prose {
  return doc.children.map((block) => ({ kind: block.type.name as Prose[number]["kind"], runs: runsOf(block) }));
}
