/** A suspect as the judge is shown it, with its people named. */
import { distinct } from "../../../shared/lists";
import { type BookSentence, type Member, numberOf } from "../book";
import { type Mention, NARRATOR, parseName, spelledOut, type Word } from "../reader";
import { clipped } from "./clipping";
import type { Narrative } from "./narrative";
import type { Pairing } from "./pairs";
import { type Side, type Suspect, wordOf } from "./suspect";
import { wordsAtOdds } from "./topics";

export type Question = [passage: string, claim: string];

const GAP = " … ";
/** The judge is shown so many of the sentences that lead up to the later one, by how far off the earlier is. */
const LEAD_UP = { near: 6, far: 2 };
const EXPLAINING = { sentences: 2, leastOdds: -1 };

type Line = BookSentence & Pick<Side, "own"> & { stranger?: Mention; word?: Word };

/**
 * The sentence, with a name for whoever is there only as a pronoun, or under a name that is nothing like their usual one.
 * @param about Is named even where the reader is unsure, or has them only as "the old man".
 */
function named(narrative: Narrative, line: Line, about?: Member): string {
  const { scene, sentence, own, stranger } = line;
  if (own) return sentence.text.includes(own.entry.name) ? sentence.text : `${own.entry.name}: ${sentence.text}`;
  const isAbout = (mention: Mention) => mention === stranger || narrative.book.who(scene, mention.entity) === about;
  const nameOf = (mention: Mention) => {
    const member = about?.isNamed && isAbout(mention) ? about : narrative.knownAs(scene, mention);
    return mention.entity.id === NARRATOR.id || member?.id === NARRATOR.key ? undefined : member?.phrase;
  };
  const isLike = (text: string, name: string) =>
    parseName(text).parts.some((one) => parseName(name).parts.includes(one));
  const given = new Set(sentence.mentions.filter(({ form }) => form === "name").map(nameOf));
  const renamed = sentence.mentions.filter((mention) => {
    const name = nameOf(mention);
    if (name === undefined || (mention.quotation && /^(i|me|my|you|your)$/.test(mention.word.lower))) return false;
    if (mention.form === "name") return !isLike(mention.text, name);
    return (mention.form === "pronoun" || isAbout(mention)) && given.size < given.add(name).size;
  });
  const inWords = (mention: Mention) => {
    const { form, text, word } = mention;
    return form === "noun" && word.relation !== "nmod:poss" ? `${text}, ${nameOf(mention)},` : nameOf(mention);
  };
  const names = new Map(renamed.map((mention) => [mention.entity, inWords(mention)]));
  const whole = spelledOut({ ...sentence, mentions: renamed }, (entity) => names.get(entity)).replace(
    /,(?=[,.;])/g,
    "",
  );
  const text = line.word ? clipped(whole, line.word.text, about?.name) : whole;
  const [speech] = sentence.speeches;
  if (!speech || sentence.narration.some((word) => word.class === "VERB")) return text;
  const speaker = narrative.book.who(scene, speech.speaker);
  const tag = speaker?.id === NARRATOR.key ? "I" : (speaker?.phrase ?? "Someone");
  return `${tag} said, “${text.replace(/^["“‘]|["”’]$/g, "")}”`;
}

/** A side, or of a long one the clauses around its word. */
export const retold = (narrative: Narrative, side: Side, about: Member | undefined) =>
  named(narrative, { ...side, word: wordOf(side) }, about);

export const statementOf = (side: Side) => ("statement" in side ? side.statement : undefined);

/** The two sentences alone, or for the earlier, just its line on a sheet. */
export function barely(narrative: Narrative, { earlier, later, gist, about }: Suspect): Question {
  const [first, second] = [
    gist?.held ?? statementOf(earlier)?.claim ?? retold(narrative, earlier, about),
    retold(narrative, later, about),
  ];
  return narrative.goesBack(earlier, later) ? [second, first] : [first, second];
}

/** What the story's clock has to say of the gap, which no sentence near either may mention. */
function lapseOf(narrative: Narrative, { earlier, later }: Suspect): string {
  const days = narrative.daysBetween(earlier, later);
  if (days >= 2 * 365) return "Years went by.";
  return days >= 60 ? "Months went by." : "";
}

/** The sentences between the two that are about the same member and matter, where a change would be explained. */
export function explaining(pairing: Pairing, { earlier, later, about }: Suspect): Line[] {
  const { narrative, topics } = pairing;
  const [first, last] = [pairing.profiled(earlier).profile, pairing.profiled(later).profile];
  return narrative
    .sentencesWith(about)
    .filter((line) => numberOf(earlier) < numberOf(line) && numberOf(line) < numberOf(later))
    .map((line) => {
      const { profile } = pairing.profiled(line);
      const word = wordsAtOdds(first, profile)?.[1] ?? wordsAtOdds(profile, last)?.[0];
      return { line: { ...line, word }, odds: Math.max(topics.odds(first, profile), topics.odds(profile, last)) };
    })
    .filter(({ odds }) => odds > EXPLAINING.leastOdds)
    .sort((a, b) => b.odds - a.odds)
    .slice(0, EXPLAINING.sentences)
    .map(({ line }) => line)
    .sort((a, b) => numberOf(a) - numberOf(b));
}

/** The two sentences again, with what might explain the change. */
export interface Explained {
  /** With one thing at a time, since the judge overlooks one explanation among many sentences. */
  singly: Question[];
  /** With all of them at once. */
  together: Question | undefined;
}

/**
 * What might explain it is time gone by, a sentence from between, or the lead-up.
 * @param sentences Those of the later one's scene.
 */
export function explained(pairing: Pairing, suspect: Suspect, sentences = suspect.later.scene.sentences): Explained {
  const { narrative } = pairing;
  const { earlier, later } = suspect;
  const [passage, claim] = barely(narrative, suspect);
  const lapse = lapseOf(narrative, suspect);
  const asked = (between: string): Question => [passage + GAP + between, claim];
  if (narrative.goesBack(earlier, later)) return { singly: lapse ? [asked(lapse)] : [], together: undefined };

  const { index } = later.sentence;
  // Far from the earlier sentence, what came before the later one's paragraph is about other things.
  const opening = sentences.slice(0, index + 1).findLastIndex(({ startsParagraph }) => startsParagraph);
  const start = narrative.isNear(earlier, later) ? index - LEAD_UP.near : Math.max(index - LEAD_UP.far, opening - 1);
  const from = Math.max(earlier.scene === later.scene ? earlier.sentence.index + 1 : 0, start);
  const lead = sentences.slice(from, index).map((sentence) => ({ scene: later.scene, sentence }));
  const told = distinct([...lead, ...explaining(pairing, suspect)], numberOf).sort((a, b) => numberOf(a) - numberOf(b));
  const between = [...new Set([lapse, ...told.map((line) => named(narrative, line))])].filter(Boolean);
  return {
    singly: between.map(asked),
    together: between.length > 0 ? asked(between.join(" ")) : undefined,
  };
}
