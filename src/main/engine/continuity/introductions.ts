/** A book says most of someone as they come on, often as "a stout man" or "he", and the reader may not have joined the two. */
import { distinct } from "../../../shared/lists";
import type { BookSentence, Member } from "../book";
import { isSure, type Mention, pronounOf } from "../reader";
import type { Narrative } from "./narrative";

/** In sentences: around the name in the scene where someone comes on, and after it in the first scenes that name them. */
const ENTRANCE = { before: 24, after: 10 };
const NAMING = { scenes: 3, after: 5 };

/** A sentence, with the mention in it that is taken for a member though the reader took it for another. */
export interface Introduction extends BookSentence {
  stranger: Mention;
}

function couldBe(narrative: Narrative, { scene }: BookSentence, mention: Mention, member: Member): boolean {
  const { form, entity, word, pinned } = mention;
  if (form === "name" || pinned || entity.plural) return false;
  if (narrative.book.who(scene, entity)?.isNamed && isSure(mention)) return false;
  const fits = (pronoun: string | undefined) => pronoun === member.pronoun || member.pronoun === "they";
  const pronoun = pronounOf(word);
  // A ship is "she".
  if (member.kind !== "character") return pronoun === "it" || pronoun === "she";
  if (pronoun) return (pronoun === "he" || pronoun === "she") && fits(pronoun);
  return entity.kind === "character" && !entity.owner && fits(entity.gender ?? member.pronoun);
}

/** The sentences about nobody in particular that stand around a member's entrance, or follow their first namings. */
export function introductionsOf(narrative: Narrative, member: Member): Introduction[] {
  if (!member.isNamed || member.kind === "place") return [];
  const namesIn = ({ scene, sentence }: BookSentence) =>
    sentence.mentions.filter((one) => one.form === "name" && narrative.knownAs(scene, one) === member);
  const taken = (lines: BookSentence[], isWanted: (mention: Mention) => boolean) =>
    lines.flatMap((line) => {
      const stranger = line.sentence.mentions.find((one) => isWanted(one) && couldBe(narrative, line, one, member));
      return stranger && !narrative.membersIn(line).includes(member) ? { ...line, stranger } : [];
    });

  const namings = narrative.sentencesWith(member).filter((line) => namesIn(line).length > 0);
  const firsts = distinct(namings, ({ scene }) => scene);
  // They may be talked of long before the narrator shows them.
  const shown = namings.find((line) => namesIn(line).some(({ quotation }) => quotation === 0));
  const entrance = member.kind === "character" && firsts.find(({ scene }) => scene === shown?.scene);
  const around = entrance ? narrative.around(entrance, ENTRANCE.before, ENTRANCE.after) : [];
  const following = firsts.slice(0, NAMING.scenes).flatMap((line) => narrative.around(line, 0, NAMING.after));
  return distinct(
    [
      ...taken(around, ({ quotation }) => quotation === 0),
      ...taken(following, ({ form, word }) => form === "pronoun" && word.relation.startsWith("nsubj")),
    ],
    ({ sentence }) => sentence,
  );
}
