/** Trains the sorter, by stochastic gradient descent. */
import { CLASSES, forward, type SorterWeights, WHOLE } from "../../../src/main/engine/bible/sheet/sorter";
import { add } from "../../../src/main/engine/book";
import { at } from "../../../src/shared/lists";

const HIDDEN = 32;
const EPOCHS = 8;
const RATE = { cues: 0.012, whole: 0.1, vector: 0.25, classes: 0.012 };
/** How often a cue is hidden, the whole vector, or every cue, so that the network leans on no one of them. */
const HIDING = { cue: 0.35, vector: 0.25, cues: 0.25 };
/** A cue is learnt only if this many lines have it. */
const LEAST_SEEN = 5;
const PASSING = CLASSES.indexOf("passing");

export interface Example {
  label: number;
  cues: string[];
  vector: number[];
}

let state = 1;
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
const randomRow = (size: number) => Array.from({ length: HIDDEN }, () => size * (random() - 0.5));

function learn(weights: SorterWeights, example: Example, pace: number): void {
  const draw = random();
  const vector = draw < HIDING.vector ? [] : example.vector;
  const isShown = (cue: string) =>
    cue === "(any)" || cue.startsWith(WHOLE) || (draw < 1 - HIDING.cues && random() > HIDING.cue);
  const cues = example.cues.filter((cue) => Object.hasOwn(weights.cues, cue) && isShown(cue));
  const { active, chances } = forward(weights, cues, vector);
  const slopes = active.map(() => 0);
  weights.classes.forEach((row, label) => {
    const miss = pace * (Number(label === example.label) - chances[label]!);
    active.forEach((value, unit) => {
      if (value > 0) slopes[unit]! += miss * row[unit]!;
      row[unit]! += RATE.classes * miss * value;
    });
  });
  const move = (row: number[], rate: number) => {
    for (let unit = 0; unit < HIDDEN; unit++) row[unit]! += rate * slopes[unit]!;
  };
  for (const cue of cues) move(weights.cues[cue]!, cue.startsWith(WHOLE) ? RATE.whole : RATE.cues);
  vector.forEach((value, place) => move(weights.vector[place]!, RATE.vector * value));
}

export function trained(examples: Example[]): SorterWeights {
  const seen = new Map<string, number>();
  for (const { cues } of examples) for (const cue of cues) add(seen, cue);
  const known = [...seen].filter(([cue, count]) => count >= (cue.startsWith(WHOLE) ? 2 : LEAST_SEEN));
  const weights = {
    cues: Object.fromEntries(known.map(([cue]) => [cue, randomRow(0.02)])),
    vector: at(examples, 0).vector.map(() => randomRow(0.2)),
    classes: CLASSES.map(() => randomRow(1)),
  };
  const steps = EPOCHS * examples.length;
  for (let step = 0; step < steps; step++)
    learn(weights, at(examples, Math.floor(random() * examples.length)), 1 - step / steps);
  return weights;
}

export function scored(weights: SorterWeights, examples: Example[], withVector: boolean) {
  const marks = examples.map(({ label, cues, vector }) => {
    const { chances } = forward(weights, cues, withVector ? vector : []);
    const isRight = chances[label] === Math.max(...chances.slice(0, PASSING));
    return { lasts: label !== PASSING, isKept: chances[PASSING]! < 0.5, isRight };
  });
  const [kept, lasting] = [marks.filter(({ isKept }) => isKept), marks.filter(({ lasts }) => lasts)];
  const percent = (part: unknown[], whole: unknown[]) => Math.round((100 * part.length) / whole.length);
  const both = kept.filter(({ lasts }) => lasts);
  const right = lasting.filter(({ isRight }) => isRight);
  return { precision: percent(both, kept), recall: percent(both, lasting), rightField: percent(right, lasting) };
}
