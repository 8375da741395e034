import type { Entity } from "../entities/entity";
import type { Sentence } from "../world";
import { actorOf } from "./tags";
import { isSpeechVerb } from "./verbs";

/**
 * The speakers that a paragraph gives away only after their first words, by quotation: by a tag that comes later,
 * by what someone does next, or by whom they call by name. Only those that differ from the first guess are listed.
 */
export function hindsight(paragraph: Sentence[], lastSpeaker: Entity | undefined): Map<number, Entity> {
  const speeches = paragraph.flatMap((sentence) => sentence.speeches);
  const [first] = speeches;
  if (!first || first.isTagged) return new Map();
  const untagged = speeches.filter(({ quotation }) => quotation === first.quotation);
  const next = paragraph.find(({ index }) => index === untagged.at(-1)!.sentence + 1);
  const opens = first.sentence === paragraph[0]?.index && first.start === 0;
  const actor = opens && next?.speeches.length === 0 ? actorOf(next.mentions) : undefined;
  const isCalled = (one: Entity | undefined) => untagged.some(({ addressee }) => addressee && addressee.id === one?.id);
  const isListening =
    !isSpeechVerb(actor?.word.head?.lemma ?? "") && (actor?.entity.id === lastSpeaker?.id || isCalled(actor?.entity));
  const speaker =
    (opens ? speeches : untagged).find(({ isTagged }) => isTagged)?.speaker ??
    (isListening ? undefined : actor?.entity) ??
    (isCalled(first.speaker) ? first.hearer : undefined);
  return new Map(speaker && speaker.id !== first.speaker?.id ? [[first.quotation, speaker]] : []);
}
