/** Finds a sentence again, after the text has been edited. */
import type { Anchor } from "../../../shared/bible";
import { best } from "../../../shared/lists";
import { lemmaOf } from "../reader";
import type { Digest } from "./read-text";
import { remembered } from "./remembered";
import type { Scene } from "./scene";

/** Two sentences are versions of one if the shorter has this share of its words in the other. */
const ALIKE = 0.7;

export interface Found {
  scene: Scene;
  sentence: number;
}

/** Each is taken for a verb, so that a change of tense changes none. */
const wordsOf = (text: string) =>
  new Set(text.match(/[\p{L}\p{N}]+/gu)?.map((word) => (/^\p{Ll}/u.test(word) ? lemmaOf(word, "VBD") : word)));

function likeness(ours: Set<string>, theirs: Set<string>): number {
  const shared = (a: Set<string>, b: Set<string>) => [...a].filter((word) => b.has(word)).length;
  // A new name does not make it another sentence.
  const [a, b] = [ours, theirs].map((words) => new Set([...words].filter((word) => !/^\p{Lu}/u.test(word))));
  const isAlike = shared(a!, b!) >= ALIKE * Math.max(1, Math.min(a!.size, b!.size));
  return isAlike ? shared(ours, theirs) / (ours.size + theirs.size) : 0;
}

const likestIn = remembered<Digest, [], Map<string, number[]>>(() => new Map());

/** The sentences of a scene that are most like a quoted one. */
function likest(scene: Scene, quoted: string, mayDiffer: boolean): number[] {
  const known = likestIn(scene.digest);
  const key = `${mayDiffer} ${quoted}`;
  if (!known.has(key)) {
    const texts =
      mayDiffer || scene.text.includes(quoted)
        ? scene.digest.sentences.map(({ start, end }) => scene.text.slice(start, end))
        : [];
    const isExact = texts.includes(quoted);
    const words = wordsOf(quoted);
    const scores = texts.map((text) =>
      isExact || !mayDiffer ? Number(text === quoted) : likeness(words, wordsOf(text)),
    );
    const highest = best(scores, (score) => score) ?? 0;
    known.set(
      key,
      [...scores.keys()].filter((index) => highest > 0 && scores[index] === highest),
    );
  }
  return known.get(key)!;
}

/**
 * Where an anchor's sentence is now: in its scene, as it was or edited; or, if it has been moved, word for word in another.
 * Of several alike, it is the nearest to where it was.
 */
export function locate(scenes: ReadonlyMap<string, Scene>, { sceneId, start, text }: Anchor): Found | undefined {
  function nearest(scene: Scene, sentences: number[]): Found | undefined {
    const sentence = best(sentences, (index) => -Math.abs(scene.digest.sentences[index]!.start - start));
    return sentence === undefined ? undefined : { scene, sentence };
  }
  const own = scenes.get(sceneId);
  const here = own && nearest(own, likest(own, text, true));
  if (here) return here;
  for (const scene of scenes.values()) {
    const there = scene === own ? undefined : nearest(scene, likest(scene, text, false));
    if (there) return there;
  }
  return undefined;
}

export function anchorOf({ scene, sentence }: Found): Anchor {
  const { sceneId, start, text } = scene.evidenceAt(sentence);
  return { sceneId, start, text };
}
