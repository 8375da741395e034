/** The threads and the marks of a whole project, gathered from its scenes. */
import { distinct, groupBy } from "../../shared/lists";
import type { Clue, Learning, Payoff, StoryThread, ThreadMark } from "../../shared/threads";
import type { Entry, Outline } from "../project";

/** A mark, and where it stands. */
export interface Placed<Mark extends ThreadMark = ThreadMark> {
  mark: Mark;
  scene: Entry;
  /** Its words have been deleted. */
  isLost: boolean;
}

export interface PlacedClue extends Placed<Clue> {
  payoffs: Placed<Payoff>[];
  /**
   * "early": every payoff comes before it. "unplanted": a payoff is in the book, but the clue no longer is.
   * "open": it has no payoff, and the writer wants none.
   */
  state: "loose" | "paid" | "early" | "unplanted" | "open";
}

export interface PlacedThread extends StoryThread {
  /** The ids of the book's scenes that are tagged with it, or have a mark of it. */
  scenes: Set<string>;
  /** Those in the book, in reading order. */
  marks: Placed[];
}

export interface Plot {
  /** The book's, in reading order. */
  scenes: Entry[];
  threads: PlacedThread[];
  /** In reading order, and then those that are out of the book. */
  marks: Placed[];
  /** Those that are in the book, or whose payoff is. */
  clues: PlacedClue[];
}

const ofKind =
  <Mark extends ThreadMark>(kind: Mark["kind"]) =>
  (placed: Placed): placed is Placed<Mark> =>
    placed.mark.kind === kind;
const isClue = ofKind<Clue>("clue");
const isPayoff = ofKind<Payoff>("payoff");
export const isLearning = ofKind<Learning>("learning");

/** A reader of the book would come upon it. */
const isInText = ({ scene, isLost }: Placed) => scene.inBook && !isLost;

/** A mark with no words is taken to be at the end of its scene. */
const startOf = ({ words }: ThreadMark) => words?.start ?? Number.MAX_SAFE_INTEGER;

function stateOf(clue: Placed<Clue>, payoffs: Placed[], marks: Placed[]): PlacedClue["state"] {
  const last = payoffs.findLast(isInText);
  if (!last) return clue.mark.isLeftOpen ? "open" : "loose";
  if (!isInText(clue)) return "unplanted";
  return marks.indexOf(last) < marks.indexOf(clue) ? "early" : "paid";
}

/** Where each mark's words were last found to start, by its id. Null for those that were not found. */
export type Starts = ReadonlyMap<string, number | null>;

export function plotOf(outline: Outline, threads: StoryThread[], starts: Starts): Plot {
  const moved = (mark: ThreadMark) =>
    mark.words ? { ...mark, words: { ...mark.words, start: starts.get(mark.id) ?? mark.words.start } } : mark;
  const entries = [...outline.values()].filter(({ item }) => item.kind === "scene");
  const scenes = entries.filter(({ inBook }) => inBook);
  const all = [...scenes, ...entries.filter(({ inBook }) => !inBook)].flatMap((scene) =>
    scene.item.marks
      .map(moved)
      .sort((a, b) => startOf(a) - startOf(b))
      .map((mark) => ({ mark, scene, isLost: starts.get(mark.id) === null })),
  );
  // Restoring a scene that had been merged away leaves its marks in both.
  const marks = distinct(all, ({ mark }) => mark.id);

  const payoffsOf = groupBy(marks.filter(isPayoff), ({ mark }) => mark.clueId);
  const clues = marks.filter(isClue).map((clue) => {
    const payoffs = payoffsOf.get(clue.mark.id) ?? [];
    return { ...clue, payoffs, state: stateOf(clue, payoffs, marks) };
  });
  const threadOfClue = new Map(clues.map(({ mark }) => [mark.id, mark.threadId]));
  const byThread = groupBy(
    marks.filter(({ scene }) => scene.inBook),
    ({ mark }) => (mark.kind === "payoff" ? threadOfClue.get(mark.clueId) : mark.threadId),
  );
  return {
    scenes,
    marks,
    clues: clues.filter(({ scene, state }) => scene.inBook || state === "unplanted"),
    threads: threads.map((thread) => {
      const own = byThread.get(thread.id) ?? [];
      const tagged = scenes.filter(({ item }) => item.threads.includes(thread.id));
      const marked = own.filter(isInText).map(({ scene }) => scene);
      return { ...thread, marks: own, scenes: new Set([...tagged, ...marked].map(({ item }) => item.id)) };
    }),
  };
}
