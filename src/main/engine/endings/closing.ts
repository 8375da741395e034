/** A large writer's closing paragraphs, each asked to take up something that the story has left open or leans on. */
import type { Mood } from "../../../shared/endings";
import { at } from "../../../shared/lists";
import type { Sentence } from "../reader";
import { type Aim, type Desk, paragraphsAfter } from "../writer";
import type { Wishes } from "./aims";
import { appraise, type Standards } from "./appraisal";
import { offered, type PooledEnding } from "./ranking";

export interface Closing {
  desk: Desk;
  standards: Standards;
  wishes: Wishes;
  seen: Sentence[][];
  count: number;
}

const WORDS = 60;
const MOST_ROUNDS = 3;
/** In characters: the most of a sentence that a request quotes. */
const QUOTED = 200;

export const FEELS: Record<Mood, string> = {
  hopeful: "It ends in hope.",
  sad: "It ends in loss.",
  uneasy: "It ends in unease, with something still wrong.",
  quiet: "It ends quietly.",
};

const LAST_TOUCHES = [
  "End on something that someone does.",
  "End on a line of speech.",
  "End on a thing that is seen or heard.",
  "End as someone makes up their mind.",
];

/** The aim of the candidate with this number. Goals, threads and the tree's sentences take turns. */
function aimOf({ demanded, open, anchors, mood }: Wishes, turn: number): Aim & { anchor?: Sentence } {
  const matters = demanded ? [demanded] : [...open, ...anchors.map((anchor) => ({ anchor, goal: undefined }))];
  const { goal, anchor } = at(matters, turn % matters.length);
  const verb = open.some((one) => one.anchor === anchor) ? "settles what this left open" : "answers this";
  const wish = [
    "It is the last paragraph, and brings the scene to its close.",
    anchor && `It ${verb}, without telling it again: ${anchor.text.slice(0, QUOTED)}`,
    mood && FEELS[mood],
    at(LAST_TOUCHES, turn % LAST_TOUCHES.length),
  ];
  const aim = { words: WORDS, isOneParagraph: true, wish: wish.filter(Boolean).join(" "), anchor };
  return goal ? { ...aim, goal, when: "now" } : aim;
}

/** Best first. `report` hears the best so far after each round. */
export async function closingParagraphs(
  { desk, standards, wishes, seen, count }: Closing,
  report: (sofar: PooledEnding[]) => Promise<void>,
): Promise<PooledEnding[]> {
  const pool: PooledEnding[] = [];
  const chosen = () => offered(pool, seen, count);
  let turn = seen.length;
  for (let round = 0; round < MOST_ROUNDS && chosen().length < count; round++) {
    const aims = Array.from({ length: count + 1 - chosen().length }, () => aimOf(wishes, turn++));
    for (const { aim, line } of await paragraphsAfter(desk, aims)) {
      const anchor = aims.find((one) => one === aim)?.anchor;
      pool.push(
        await appraise(standards, { ...line, focus: { steer: { kind: "free" }, goal: aim.goal } }, "writer", anchor),
      );
    }
    if (pool.length > 0) await report(chosen());
  }
  return chosen();
}
