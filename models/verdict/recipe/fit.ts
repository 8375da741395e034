/** Usage: tsx fit.ts GATHERED.jsonl. Writes the verdict's weights, and prints their score on texts that were left out in turn. */
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { NEEDED } from "../../../src/main/engine/continuity";
import { at, distinct, sum } from "../../../src/shared/lists";
import { chanceOf, fitted } from "../../logistic";
import type { Gathered } from "./gather";

const WEIGHTS = path.resolve(__dirname, "../../../src/main/engine/continuity/verdict.json");
const SHRINKAGE = 1.5;
const PASSES = 1000;
const FOLDS = 5;
/** There are few suspects from novels, and it is novels that are checked, so each counts for more. */
const IN_A_NOVEL = 2;

type Suspected = Gathered["suspects"][number];

const lines = readFileSync(at(process.argv, 2), "utf8").trim().split("\n");
const texts = lines.map((line) => JSON.parse(line) as Gathered);
const names = Object.keys(
  at(
    texts.flatMap(({ suspects }) => suspects),
    0,
  ).signals,
);
const isPassage = ({ name }: Gathered) => name.startsWith("passage");
const valuesOf = ({ signals }: Suspected) => names.map((name) => Number(signals[name]));

/** A sentence counts once, however many suspects it is in. */
const examplesIn = (text: Gathered) =>
  text.suspects.map((one) => ({
    signals: valuesOf(one),
    isSo: one.errs,
    weight: (isPassage(text) ? 1 : IN_A_NOVEL) / text.suspects.filter(({ later }) => later === one.later).length,
  }));

const fittedTo = (some: Gathered[]) => fitted(some.flatMap(examplesIn), SHRINKAGE, PASSES);

const folds = Array.from({ length: FOLDS }, (_, fold) => fittedTo(texts.filter((_, place) => place % FOLDS !== fold)));
for (const least of [NEEDED.doubt, 0.5, NEEDED.sure, 0.8]) {
  const marks = texts.map((text, place) => {
    const isFound = (one: Suspected) => one.canBeSure && chanceOf(at(folds, place % FOLDS), valuesOf(one)) >= least;
    const found = distinct(text.suspects.filter(isFound), ({ later }) => later);
    const caught = found.filter(({ errs }) => errs).length;
    return { ...text, caught, wrong: found.length - caught };
  });
  const [passages, novels] = [marks.filter(isPassage), marks.filter((one) => !isPassage(one))];
  const total = (some: typeof marks, key: "caught" | "errors" | "wrong" | "words") => sum(some.map((one) => one[key]));
  const sound = passages.filter(({ errors }) => errors === 0);
  console.log(
    `At ${least}: passages ${total(passages, "caught")} of ${total(passages, "errors")},`,
    `with alarms in ${sound.filter(({ wrong }) => wrong > 0).length} of ${sound.length};`,
    `novels ${total(novels, "caught")} of ${total(novels, "errors")},`,
    `with ${total(novels, "wrong")} false in ${total(novels, "words")} words`,
  );
}

const { signals, bias } = fittedTo(texts);
const rounded = (value: number) => Number(value.toFixed(2));
const weights = Object.fromEntries(names.map((name, place) => [name, rounded(at(signals, place))]));
writeFileSync(WEIGHTS, `${JSON.stringify({ bias: rounded(bias), weights }, null, 2)}\n`);
