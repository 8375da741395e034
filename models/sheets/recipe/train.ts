/** Usage: tsx train.ts. Writes sorter.json, and prints its score on the tenth of the lines that it first leaves out. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { CLASSES, cuesOf, forward, type SorterWeights, WHOLE } from "../../../src/main/engine/bible/sheet/sorter";
import { add } from "../../../src/main/engine/book";
import { waiting } from "../../../src/main/engine/models";
import { Resources } from "../../../src/main/engine/resources";
import { homeFolder } from "../../../src/main/services/folders";
import { at } from "../../../src/shared/lists";

const FOLDER = path.resolve(__dirname, "..");
const HIDDEN = 32;
const EPOCHS = 12;
const RATE = { cues: 0.012, whole: 0.1, vector: 0.25, classes: 0.012 };
/** How often a cue is hidden, the whole vector, or every cue, so that the network leans on no one of them. */
const HIDING = { cue: 0.35, vector: 0.25, cues: 0.25 };
/** A cue is learnt only if this many lines have it. */
const LEAST_SEEN = 3;
const PASSING = CLASSES.indexOf("passing");

interface Example {
  label: number;
  cues: string[];
  vector: number[];
  isFromNovel: boolean;
}

let state = 1;
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
const randomRow = (size: number) => Array.from({ length: HIDDEN }, () => size * (random() - 0.5));

/** A line that starts with "# " names the class of those below it. */
async function examplesIn(file: string, resources: Resources): Promise<Example[]> {
  const embed = resources.models.embed(waiting(new AbortController().signal));
  if (!embed) throw new Error("Run “throughline models install embedder” first.");
  const examples: Example[] = [];
  let label = -1;
  for (const line of readFileSync(path.join(FOLDER, "data", file), "utf8")
    .split("\n")
    .filter(Boolean)) {
    if (line.startsWith("# ")) label = CLASSES.findIndex((name) => name === line.slice(2));
    if (label < 0) throw new Error(`“${line}” in ${file} has no class.`);
    if (line.startsWith("# ")) continue;
    const cues = cuesOf(line, await resources.lexicon());
    examples.push({ label, cues, vector: await embed(line), isFromNovel: file.startsWith("novels") });
  }
  return examples;
}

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

function trained(examples: Example[]): SorterWeights {
  const seen = new Map<string, number>();
  for (const { cues } of examples) for (const cue of cues) add(seen, cue);
  const known = [...seen].filter(([cue, count]) => count >= LEAST_SEEN || cue.startsWith(WHOLE));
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

function scored(weights: SorterWeights, examples: Example[], withVector: boolean) {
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

async function write(): Promise<void> {
  const resources = new Resources(homeFolder(), path.dirname(FOLDER));
  const examples: Example[] = [];
  for (const file of readdirSync(path.join(FOLDER, "data")).sort())
    examples.push(...(await examplesIn(file, resources)));
  const isLeftOut = ({ isFromNovel }: Example, place: number) => isFromNovel && place % 10 === 0;
  const trial = trained(examples.filter((one, place) => !isLeftOut(one, place)));
  for (const withVector of [true, false])
    console.log({ lines: examples.length, withVector, ...scored(trial, examples.filter(isLeftOut), withVector) });
  const rounded = (_: string, value: unknown) => (typeof value === "number" ? Number(value.toFixed(2)) : value);
  writeFileSync(path.join(FOLDER, "sorter.json"), JSON.stringify(trained(examples), rounded));
}

void write();
