/** The endings that wait with a scene. They are saved with it, so they outlast the window. */
import { z } from "zod";
import { type Ending, RELATIONS, SETTLED, type TreeSentence } from "../../shared/endings";

export interface Proposal extends Ending {
  /** The ids of the goals that were open when it was proposed. */
  openGoals: string[];
}

/** An ending is worth keeping for its words, whatever has become of the notes on it. */
const Proposal: z.ZodType<Proposal> = z.looseObject({
  text: z.string(),
  score: z.number().catch(0),
  leansOn: z
    .object({ sceneId: z.string(), start: z.int(), end: z.int(), text: z.string() })
    .catch({ sceneId: "", start: 0, end: 0, text: "" }),
  relation: z.enum(RELATIONS).catch("then"),
  goals: z.array(z.object({ id: z.string(), text: z.string(), meets: z.boolean() })).catch([]),
  thread: z
    .enum(Object.keys(SETTLED) as (keyof typeof SETTLED)[])
    .nullable()
    .catch(null),
  by: z.enum(["writer", "endings"]).catch("writer"),
  openGoals: z.array(z.string()).catch([]),
});

/** A damaged one does not take the others with it. */
export const listOf = <Item>(Item: z.ZodType<Item>) =>
  z
    .array(z.unknown())
    .catch([])
    .transform((list) => list.flatMap((one) => Item.safeParse(one).data ?? []));

export const WaitingEndings = z
  .object({
    /** A checksum of the sentences that `endings` were proposed for. */
    told: z.number().catch(0),
    /** The latest proposals, best first, and those that came before them. */
    endings: listOf(Proposal),
    earlier: listOf(Proposal),
  })
  .catch({ told: 0, endings: [], earlier: [] });
export type WaitingEndings = z.output<typeof WaitingEndings>;

/** The number in the tree of the sentence that an ending leans on, wherever it has moved, unless it has been rewritten. */
export function sentenceUnder(tree: TreeSentence[], { leansOn }: Ending): number | undefined {
  const distance = ({ sceneId, start }: TreeSentence) =>
    sceneId === leansOn.sceneId ? Math.abs(start - leansOn.start) : Number.MAX_SAFE_INTEGER;
  const [nearest] = tree.filter(({ text }) => text === leansOn.text).sort((a, b) => distance(a) - distance(b));
  return nearest && tree.indexOf(nearest);
}
