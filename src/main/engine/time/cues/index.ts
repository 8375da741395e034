/** What each scene says of time and place. It is worked out once for each version of a scene. */
import { setImmediate as breathe } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Book, Scene } from "../../book";
import { isOfKind } from "../../kinds";
import type { Sentence } from "../../reader";
import type { Cue } from "./cue";
import { cuesIn } from "./gather";
import { presentIn, settingsIn } from "./setting";

export type { Claim, Cue, Occasion, Party, Seniority, Stay, Wording } from "./cue";
export { isTimed } from "./cue";
export { isOnceOnly } from "./occasions";
export { titleCue, writtenCue } from "./written";

export interface SceneCues {
  cues: Cue[];
  settings: ReturnType<typeof settingsIn>;
  present: ReturnType<typeof presentIn>;
  /** It names somewhere south of the equator. */
  isSouthern: boolean;
}

const OTHER_CLOCK =
  /\b((clock|watch)\b[^.]*\b(stopped|slow|fast)|clocks (\w+ ){1,3}(back|forward)|local time|time zones?|date line)\b/i;
const SOUTHERN =
  /\b(Australia|Tasmania|Sydney|Melbourne|Brisbane|Adelaide|Hobart|Perth|Zealand|Auckland|Christchurch|Dunedin|Argentin|Buenos Aires|Patagonia|Chile|Uruguay|Brazil|South Africa|Cape Town|Johannesburg|Antarctic|[Ss]outhern [Hh]emisphere)/;

/** More than the scenes of the largest book. */
const known = new LRUCache<string, SceneCues>({ max: 10_000 });

/** How long reading the cues may hold up other calls. */
const TURN_MS = 30;

/** The text owns up that what is said is not so. That never hides an error: it makes it a doubt. "She lay" is no lie. */
const disowns = ({ text, words }: Sentence) =>
  OTHER_CLOCK.test(text) ||
  words.some(({ lemma, lower }) => isOfKind(lemma, "disowning") && !/^(lay|lain|lying|lies)$/.test(lower));

/** A clock in a named place, at the same moment or a long way on, may be in another time zone. */
const mayCrossZones = ({ mentions }: Sentence, cues: Cue[]) =>
  mentions.some(({ form, word }) => form === "name" && word.kind === "place") &&
  cues.some(({ stamps }) => stamps.some(({ stamp }) => stamp.hour)) &&
  cues.some(({ step }) => step?.gap.hours && (step.gap.likely === 0 || step.gap.hours[1] > 5));

function read(sentences: Sentence[]): SceneCues {
  let paragraph = 0;
  const cues = sentences.flatMap((sentence) => {
    if (sentence.startsParagraph) paragraph = sentence.index;
    const near = sentences.slice(sentence.index, sentence.index + 2);
    const cues = cuesIn(sentence, paragraph, sentences[sentence.index - 1]?.text ?? "");
    const isDoubted = cues.length > 0 && (near.some(disowns) || mayCrossZones(sentence, cues));
    return isDoubted ? cues.map((cue) => ({ ...cue, isDoubted })) : cues;
  });
  const isSouthern = sentences.some(({ text }) => SOUTHERN.test(text));
  return { cues, settings: settingsIn(sentences), present: presentIn(sentences), isSouthern };
}

export function cuesOf(scene: Scene): SceneCues {
  const found = known.get(scene.hash) ?? read(scene.sentences);
  known.set(scene.hash, found);
  return found;
}

/** Works out every scene's cues in turns, so that what the writer waits for is answered meanwhile. */
export async function readCues(book: Book, signal: AbortSignal): Promise<void> {
  let started = performance.now();
  for (const scene of book.scenes) {
    cuesOf(scene);
    if (performance.now() - started < TURN_MS) continue;
    await breathe(undefined, { signal });
    started = performance.now();
  }
}
