/** Where a scene is set, and who is there. */
import { groupBy, grouped, sum } from "../../../../shared/lists";
import { isOfKind } from "../../kinds";
import { childOf, childrenOf, type Entity, inSlot, type Sentence, type Word } from "../../reader";
import { frameOf, isPerson, isSpoken, partyAt, subjectOf, wordingOf } from "./clauses";
import type { Wording } from "./cue";
import { placesOf } from "./stays";

/** How much a mention counts: for standing at the scene's start, for a name or the lack of one, and for someone being there. */
const WEIGHT = { opening: 3, openingSentences: 8, named: 1.2, vague: 0.3, peopled: 1.5, heading: 10 };
/** A place that is mentioned once in passing, far into a scene, is not its setting. */
const LEAST_WEIGHT = 1.6;

/** "The kitchen", "Ada's room", "Baker Street". */
function nameOf(sentence: Sentence, word: Word): string | undefined {
  const mention = sentence.mentions.find((one) => one.word === word);
  if (!mention || mention.form === "pronoun") return undefined;
  if (mention.form === "name" && mention.entity.kind !== "place") return undefined;
  if (mention.form === "name") return childOf(word, "det")?.lower === "the" ? `the ${mention.text}` : mention.text;
  const owner = partyAt(sentence, childOf(word, "nmod:poss"))?.entity;
  const narrowing = childrenOf(word, "compound").find(({ end }) => word.start - end <= 1);
  const noun = sentence.text.slice((narrowing ?? word).start, word.end).replace(/\s+/g, " ");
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
          ...(subject?.class === "NOUN" ? [{ word: subject, weight: 0.7 }] : []),
        ];
      });
  const early = 1 + WEIGHT.opening / (1 + (sentence.index / WEIGHT.openingSentences) ** 2);
  return found.flatMap(({ word, weight }) => {
    // A door or a corner is only a part of whatever place the scene is in.
    const name = word.kind === "place" && word.tag !== "NNS" && !isOfKind(word.lemma, "part") && nameOf(sentence, word);
    const isNamed = word.class === "PROPN";
    const said = { ...wordingOf(sentence, word), text: name || "" };
    const telling = isNamed ? WEIGHT.named : /^the (room|house)$/.test(said.text) ? WEIGHT.vague : 1;
    return name ? [{ ...said, noun: isNamed ? undefined : word.lemma, weight: weight * early * telling }] : [];
  });
}

/** The places in which the narration has its people, the likeliest setting first. The opening counts most. */
export function settingsIn(sentences: Sentence[]): (Wording & { noun: string | undefined })[] {
  return grouped(sentences.flatMap(candidatesIn), ({ text }) => text.toLowerCase())
    .map((group) => ({ ...group[0]!, weight: sum(group.map(({ weight }) => weight)) }))
    .filter(({ weight }) => weight >= LEAST_WEIGHT)
    .sort((a, b) => b.weight - a.weight);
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
