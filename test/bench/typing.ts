/** Typing in the page, and the processor time that the page spends in script for it. */
import type { NewItem } from "../../src/shared/project";
import { proseOf } from "../book";
import type { App } from "../e2e/driver";

const KEYS = "She went down to the quay, and waited for the tide to turn. ".repeat(2);
const KEY_GAP_MS = 60;
/** For the snapshot, the backup and the word list that follow an opening. */
export const SETTLE_MS = 6000;

const WORDS = "the she was and of a to in her had tide door boat went down slowly under grey water stood light".split(
  " ",
);

/** The scenes that are typed in. Invented words would each be underlined as a misspelling, as no manuscript's are. */
export function englishOf(words: number) {
  const real = (word: string) =>
    WORDS[[...word].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % WORDS.length]!;
  return proseOf(words).map((block) => ({
    ...block,
    runs: block.runs.map((run) => ({ ...run, text: run.text.replace(/\b[a-z]{2,}/g, real) })),
  }));
}

const GOALS = ["Mara finds the key.", "Mara opens the door.", "Mara sells the boat.", "Tom leaves the island."];

export const shortScene = (): NewItem => ({
  kind: "scene",
  title: "Short",
  prose: englishOf(1500),
  goals: GOALS.map((text, index) => ({ id: `goal-${index}`, text })),
});

/** Resolves with a reader of the processor time that the page has spent in script, which other load leaves alone. */
async function scriptClock({ page }: App): Promise<() => Promise<number>> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "ScriptDuration")!.value;
  };
}

/** In milliseconds, from each key to the next. So it takes in the saves that typing sets off. */
export async function scriptInKeys(app: App): Promise<number[]> {
  const scriptTime = await scriptClock(app);
  const script: number[] = [];
  let before = await scriptTime();
  for (const key of KEYS) {
    await app.page.keyboard.type(key, { delay: KEY_GAP_MS });
    const after = await scriptTime();
    script.push(after - before);
    before = after;
  }
  return script;
}
