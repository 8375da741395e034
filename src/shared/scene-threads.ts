/** A scene's part in the threads, carried through a split or a merge, and put into words for History. */
import { distinct } from "./lists";
import { findAgain, wordsAt } from "./marked-words";
import { BLOCK_GAP } from "./prose";
import type { SceneThreads, StoryThread, ThreadMark } from "./threads";

/** Both halves keep the tags. A mark goes with its words, and stays in the first half if it has none to go with. */
export function cutThreads(
  { threads, declined, marks }: SceneThreads,
  whole: string,
  [head, tail]: [string, string],
): [SceneThreads, SceneThreads] {
  const tailStart = whole.length - tail.length;
  const first: ThreadMark[] = [];
  const second: ThreadMark[] = [];
  for (const mark of marks) {
    const found = mark.words && findAgain(new Map([["", whole]]), { sceneId: "", words: mark.words })?.words;
    if (!found) {
      first.push(mark);
      continue;
    }
    const isInHead = found.start < head.length;
    const start = isInHead ? found.start : found.start - tailStart;
    const words = wordsAt(isInHead ? head : tail, { start, end: start + found.text.length });
    (isInHead ? first : second).push({ ...mark, words: words ?? found });
  }
  return [
    { threads, declined, marks: first },
    { threads, declined, marks: second },
  ];
}

/** The whole is in every thread that either half was in. */
export function joinThreads(first: SceneThreads, second: SceneThreads, firstText: string): SceneThreads {
  const shift = firstText ? firstText.length + BLOCK_GAP.length : 0;
  const shifted = second.marks.map((mark) =>
    mark.words ? { ...mark, words: { ...mark.words, start: mark.words.start + shift } } : mark,
  );
  return {
    threads: [...new Set([...first.threads, ...second.threads])],
    declined: first.declined.filter((id) => second.declined.includes(id)),
    marks: distinct([...first.marks, ...shifted], ({ id }) => id),
  };
}

/** A thread as History shows it, a line for each thing. */
export const threadLines = ({ name, kind, note, isFinished, knownBy }: StoryThread): string[] => [
  `${kind === "secret" ? "Secret" : "Subplot"}: ${name}${isFinished ? ", finished" : ""}`,
  ...(note ? [`About: ${note}`] : []),
  ...(knownBy.length > 0 ? [`Known from the start by: ${knownBy.join(", ")}`] : []),
];

/** A scene's tags and marks as History shows them. */
export function sceneThreadLines(scene: SceneThreads, threads: StoryThread[]): string[] {
  const namesOf = (ids: (string | null)[]) => threads.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
  function partsOf(mark: ThreadMark): string[] {
    if (mark.kind === "payoff") return ["Payoff"];
    if (mark.kind === "learning") return [`Learnt by ${mark.who}`, ...namesOf([mark.threadId])];
    return [mark.isLeftOpen ? "Clue, left open" : "Clue", ...namesOf([mark.threadId]), mark.note];
  }
  return [
    ...namesOf(scene.threads).map((name) => `Thread: ${name}`),
    ...namesOf(scene.declined).map((name) => `Not in the thread: ${name}`),
    ...scene.marks.map((mark) => [...partsOf(mark), mark.words?.text].filter(Boolean).join(": ")),
  ];
}
