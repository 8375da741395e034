/** Where a scene is set, and who is there. */
import { best, groupBy, sum } from "../../../../shared/lists";
import { childOf, childrenOf, type Entity, inSlot, type Sentence, type Word } from "../../reader";
import { frameOf, isPerson, isSpoken, partyAt, subjectOf, wordingOf } from "./clauses";
import type { Wording } from "./cue";
import { placesOf } from "./stays";

/** How much a mention counts: for standing at the scene's start, for a name, and for someone being there. */
const WEIGHT = { opening: 3, openingSentences: 8, named: 1.5, peopled: 1.5, heading: 10 };
/** A place that is mentioned once in passing, far into a scene, is not its setting. */
const LEAST_WEIGHT = 1.5;
/** Words that the reader takes for places, and that are only a part of whatever place the scene is in. */
const PART_OF_ANY =
  /^(door(way)?|window|floor|wall|corner|side|end|edge|middle|cent(re|er)|top|bottom|foot|head|front|back|ground|air|sky|world|place|spot|way|direction|distance|threshold|ceiling|earth|space|dark(ness)?|shadow|surface|point|part|position|sun|seat|step|stair)$/;

/** "The kitchen", "Ada's room", "Baker Street". */
function nameOf(sentence: Sentence, word: Word): string | undefined {
  const mention = sentence.mentions.find((one) => one.word === word);
  if (!mention || mention.form === "pronoun") return undefined;
  if (mention.form === "name") return childOf(word, "det")?.lower === "the" ? `the ${mention.text}` : mention.text;
  const owner = partyAt(sentence, childOf(word, "nmod:poss"))?.entity;
  const start = childrenOf(word, "compound").reduce(
    (first, one) => Math.min(first, ...[one, ...one.children].map(({ start }) => start)),
    word.start,
  );
  const noun = sentence.text.slice(start, word.end);
  return owner?.named ? `${owner.name}’s ${noun}` : `the ${noun}`;
}

function candidatesIn(sentence: Sentence) {
  const isHeading =
    sentence.index < 2 && sentence.events.length === 0 && sentence.speeches.length === 0 && sentence.words.length < 12;
  const clauses = sentence.events
    .map(({ clause }) => clause)
    .filter((one) => !isSpoken(sentence, one) && frameOf(sentence, one) === "now");
  const found = isHeading
    ? sentence.words.filter(({ class: kind }) => kind === "PROPN").map((word) => ({ word, weight: WEIGHT.heading }))
    : clauses.flatMap((clause) => {
        const subject = subjectOf(sentence, clause);
        const weight = /^(character|group)$/.test(partyAt(sentence, subject)?.entity.kind ?? "") ? WEIGHT.peopled : 1;
        return [
          ...placesOf(clause).map((word) => ({ word, weight })),
          ...(subject ? [{ word: subject, weight: 0.7 }] : []),
        ];
      });
  const early = 1 + WEIGHT.opening / (1 + (sentence.index / WEIGHT.openingSentences) ** 2);
  return found.flatMap(({ word, weight }) => {
    const name = word.kind === "place" && word.tag !== "NNS" && !PART_OF_ANY.test(word.lemma) && nameOf(sentence, word);
    const isNamed = word.class === "PROPN";
    const said = { ...wordingOf(sentence, word), text: name || "" };
    return name ? [{ key: word.lemma, said, isNamed, weight: weight * early * (isNamed ? WEIGHT.named : 1) }] : [];
  });
}

/** The place in which the narration most has its people, the opening counting most. */
export function placeIn(sentences: Sentence[]): Wording | undefined {
  const groups = [...groupBy(sentences.flatMap(candidatesIn), ({ key }) => key).values()];
  const weightOf = (group: (typeof groups)[number]) => sum(group.map(({ weight }) => weight));
  const chosen = best(groups, weightOf);
  return chosen && weightOf(chosen) >= LEAST_WEIGHT
    ? best(chosen.slice(0, 3), ({ said }) => said.text.length)!.said
    : undefined;
}

/** Those who speak, or whom the narration shows doing something, each with the first words that show it. */
export function presentIn(sentences: Sentence[]): { entity: Entity; said: Wording; count: number }[] {
  const shown = sentences.flatMap((sentence) => {
    const deeds = sentence.events.filter(
      ({ clause, status }) => status === "true" && !isSpoken(sentence, clause) && frameOf(sentence, clause) === "now",
    );
    const doers = deeds
      .flatMap((event) => inSlot(event, "subject"))
      .filter(({ entity }) => entity && isPerson({ entity, isPlain: true }));
    return [
      ...doers.map(({ entity, word }) => ({ entity: entity!, said: wordingOf(sentence, word) })),
      ...sentence.speeches.flatMap(({ speaker }) =>
        speaker ? [{ entity: speaker, said: { text: speaker.name, sentence: sentence.index, word: 0 } }] : [],
      ),
    ];
  });
  return [...groupBy(shown, ({ entity }) => entity.id).values()].map((all) => ({ ...all[0]!, count: all.length }));
}
