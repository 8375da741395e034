import { childOf, type Sentence, thirdPerson, type Word } from "../../../src/main/engine/reader";

const MODALS = new Map(Object.entries({ could: "can", would: "will" }));

function subjectOf(verb: Word): Word | undefined {
  const own = childOf(verb, "nsubj", "nsubj:pass");
  const shares = ["aux", "aux:pass", "cop", "conj"].includes(verb.relation);
  return own ?? (shares && verb.head ? subjectOf(verb.head) : undefined);
}

function inPresent(verb: Word): string {
  const subject = subjectOf(verb);
  const isPlural =
    subject && (/^NNP?S$/.test(subject.tag) || /^(i|we|you|they)$/.test(subject.lower) || childOf(subject, "conj"));
  if (verb.lemma === "be") return subject?.lower === "i" ? "am" : isPlural ? "are" : "is";
  return isPlural ? verb.lemma : thirdPerson(verb.lemma);
}

/** A past-tense sentence retold in the present, which the sources hardly use and many novels do. */
export function toPresent({ text, narration }: Sentence): string {
  return narration
    .reduceRight((told, word) => {
      const form = word.tag === "VBD" ? inPresent(word) : MODALS.get(word.text);
      return form ? told.slice(0, word.start) + form + told.slice(word.end) : told;
    }, text)
    .replaceAll("cann't", "can't")
    .replaceAll("willn't", "won't");
}
