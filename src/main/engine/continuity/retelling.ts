/** A suspect as the judge is shown it, with its people named. */
import { type BookSentence, numberOf } from "../book";
import { type Mention, NARRATOR, parseName, spelledOut } from "../reader";
import type { Narrative } from "./narrative";
import type { Pairing } from "./pairs";
import type { Side, Suspect } from "./suspect";

export type Question = [passage: string, claim: string];

const GAP = " … ";
/** The judge is shown so many of the sentences that lead up to the later one. */
const LEAD_UP = 6;
const EXPLAINING = { sentences: 2, leastOdds: -1 };

/** The sentence, with a name for whoever is there only as a pronoun, or under a name that is nothing like their usual one. */
export function named(narrative: Narrative, line: BookSentence & Pick<Side, "own">): string {
  const { scene, sentence, own } = line;
  if (own) return sentence.text.includes(own.entry.name) ? sentence.text : `${own.entry.name}: ${sentence.text}`;
  const nameOf = (mention: Mention) => {
    const member = mention.entity.id === NARRATOR.id ? undefined : narrative.knownAs(scene, mention);
    return member?.id === NARRATOR.key ? undefined : member?.phrase;
  };
  const isLike = (text: string, name: string) =>
    parseName(text).parts.some((one) => parseName(name).parts.includes(one));
  const given = new Set(sentence.mentions.filter(({ form }) => form === "name").map(nameOf));
  const renamed = sentence.mentions.filter((mention) => {
    const name = nameOf(mention);
    if (name === undefined || (mention.quotation && /^(i|me|my|you|your)$/.test(mention.word.lower))) return false;
    return mention.form === "name"
      ? !isLike(mention.text, name)
      : mention.form === "pronoun" && given.size < given.add(name).size;
  });
  const names = new Map(renamed.map((mention) => [mention.entity, nameOf(mention)]));
  const text = spelledOut({ ...sentence, mentions: renamed }, (entity) => names.get(entity));
  const [speech] = sentence.speeches;
  if (!speech || sentence.narration.some((word) => word.class === "VERB")) return text;
  const speaker = narrative.book.who(scene, speech.speaker);
  const tag = speaker?.id === NARRATOR.key ? "I" : (speaker?.phrase ?? "Someone");
  return `${tag} said, “${text.replace(/^["“‘]|["”’]$/g, "")}”`;
}

export const statementOf = (side: Side) => ("statement" in side ? side.statement : undefined);

/** The two sentences alone, or for the earlier, just its line on a sheet. */
export function barely(narrative: Narrative, { earlier, later, gist }: Suspect): Question {
  const [first, second] = [
    gist?.held ?? statementOf(earlier)?.claim ?? named(narrative, earlier),
    named(narrative, later),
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
export function explaining(pairing: Pairing, { earlier, later, about }: Suspect): BookSentence[] {
  const { narrative, topics } = pairing;
  const [first, last] = [pairing.profiled(earlier).profile, pairing.profiled(later).profile];
  return narrative
    .sentencesWith(about)
    .filter((line) => numberOf(earlier) < numberOf(line) && numberOf(line) < numberOf(later))
    .map((line) => {
      const { profile } = pairing.profiled(line);
      return { line, odds: Math.max(topics.odds(first, profile), topics.odds(profile, last)) };
    })
    .filter(({ odds }) => odds > EXPLAINING.leastOdds)
    .sort((a, b) => b.odds - a.odds)
    .slice(0, EXPLAINING.sentences)
    .map(({ line }) => line)
    .sort((a, b) => numberOf(a) - numberOf(b));
}

/**
 * The same with each thing that might explain it: time gone by, a sentence from between, the lead-up, and what follows.
 * They are shown one at a time, since the judge overlooks one explanation among many sentences.
 * @param sentences Those of the later one's scene.
 */
export function explained(pairing: Pairing, suspect: Suspect, sentences = suspect.later.scene.sentences): Question[] {
  const { narrative } = pairing;
  const { earlier, later } = suspect;
  const [passage, claim] = barely(narrative, suspect);
  const lapse = lapseOf(narrative, suspect);
  const asked = (between: string): Question => [passage + GAP + between, claim];
  if (narrative.goesBack(earlier, later)) return lapse ? [asked(lapse)] : [];

  const { index } = later.sentence;
  // Far from the earlier sentence, what came before the later one's paragraph is about other things.
  const opening = sentences.slice(0, index + 1).findLastIndex(({ startsParagraph }) => startsParagraph);
  const start = narrative.isNear(earlier, later) ? 0 : Math.max(0, opening - 1);
  const from = Math.max(earlier.scene === later.scene ? earlier.sentence.index + 1 : 0, index - LEAD_UP, start);
  const lead = sentences.slice(from, index).map((sentence) => ({ scene: later.scene, sentence }));
  const between = [...explaining(pairing, suspect), ...lead.reverse()].map((line) => named(narrative, line));
  const next = sentences[index + 1];
  return [
    ...[...new Set([lapse, ...between])].filter(Boolean).map(asked),
    ...(next && !next.startsParagraph ? [[passage, `${claim} ${next.text}`] satisfies Question] : []),
  ];
}
