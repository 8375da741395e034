import dictionary from "dictionary-en";
import { expect, it } from "vitest";
import { createChecker } from "../../../src/renderer/language/checker";
import { type Form, formOf, inflect, lemmasOf } from "../../../src/renderer/language/inflection";

const english = createChecker({ aff: String(Buffer.from(dictionary.aff)), dic: String(Buffer.from(dictionary.dic)) });

it.each([
  ["She ", "walked", "walk", "past"],
  ["She had never ", "walked", "walk", "participle"],
  ["She’d ", "walked", "walk", "participle"],
  ["She ", "walks", "walk", "present"],
  ["She was ", "walking", "walk", "gerund"],
  ["It was ", "taken", "take", "participle"],
  ["She ", "put", "put", "past"],
  ["She didn’t ", "put", "put", "plain"],
  ["She had ", "run", "run", "participle"],
  ["They ", "found", "find", "past"],
  ["They ", "found", "found", "plain"],
  ["They ", "bring", "bring", "plain"],
  ["She ", "gave up", "give up", "past"],
])("reads “%s%s”, from %s, as %s", (before, word, lemma, form) =>
  expect(formOf(word, lemma, "verb", before)).toBe(form),
);

it.each<[Form, string, string]>([
  [
    "past",
    "amble, stride, plod, hurry, prefer, offer, panic",
    "ambled, strode, plodded, hurried, preferred, offered, panicked",
  ],
  ["past", "overtake, go on, tiptoe, side-step, relax", "overtook, went on, tiptoed, side-stepped, relaxed"],
  ["participle", "stride, withdraw, stay", "stridden, withdrawn, stayed"],
  [
    "gerund",
    "amble, tie, flee, begin, visit, quit, eye",
    "ambling, tying, fleeing, beginning, visiting, quitting, eyeing",
  ],
  ["present", "march, hurry, go, have a go", "marches, hurries, goes, has a go"],
  [
    "plural",
    "lady, knife, cliff, human, seaman, man of war, sailing ship",
    "ladies, knives, cliffs, humans, seamen, men of war, sailing ships",
  ],
])("gives the %s of %s", (form, lemmas, expected) => {
  const inflected = lemmas.split(", ").map((lemma) => {
    const { spellings, phrase } = inflect(lemma, form);
    return phrase(spellings.find(english.isCorrect) ?? spellings[0]!);
  });
  expect(inflected.join(", ")).toBe(expected);
});

it.each([
  ["plodded", "verb", "plod"],
  ["overtook", "verb", "overtake"],
  ["gave up", "verb", "give up"],
  ["ambling", "verb", "amble"],
  ["ladies", "noun", "lady"],
  ["knives", "noun", "knife"],
] as const)("finds the lemma of %s", (word, partOfSpeech, lemma) =>
  expect(lemmasOf(word, partOfSpeech)).toContain(lemma),
);
