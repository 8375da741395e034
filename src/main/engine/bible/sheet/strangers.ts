/** A book often describes someone before it names them, and the reader may then have kept "the little man" apart. */
import { at, groupBy, sum } from "../../../../shared/lists";
import type { Book, Member, Scene } from "../../book";
import type { Judge } from "../../models";
import type { Sentence } from "../../reader";
import { type LastingStatement, type Mentioned, type SheetModels, statementsAt } from "./statements";

/** Strangers are looked for in this many of someone's first scenes, within so many sentences of the name. */
const SOUGHT = { scenes: 3, before: 12, after: 6 };
/** A stranger is worth asking the judge about if this much that lasts is said of them. */
const DESCRIBED = 1.5;
/** The judge must give this chance that the two are one. */
const SAME = 0.6;
/** It reads at most this many characters from either end of what lies between the description and the name. */
const ENDS = 600;

/** The mentions of each unnamed person who is spoken of near a sentence, and who could be the member. */
function strangersNear(book: Book, member: Member, scene: Scene, naming: Sentence): Mentioned[][] {
  const near = scene.sentences.slice(Math.max(0, naming.index - SOUGHT.before), naming.index + SOUGHT.after + 1);
  const mentioned = near.flatMap((sentence) => sentence.mentions.map((mention) => ({ scene, sentence, mention })));
  const unnamed = mentioned.filter(({ mention: { entity } }) => {
    const known = book.who(scene, entity);
    return entity.kind === "character" && !entity.plural && !entity.owner && known !== member && !known?.isNamed;
  });
  return [...groupBy(unnamed, ({ mention }) => mention.entity.id).values()].filter((own) => {
    const { id, gender = member.pronoun } = at(own, -1).mention.entity;
    const meets = own.some(({ sentence }) =>
      sentence.events.some(
        ({ verb, participants }) =>
          !/^(be|call|name)$/.test(verb) &&
          participants.some(({ entity }) => entity?.id === id) &&
          participants.some(({ entity }) => book.who(scene, entity) === member),
      ),
    );
    return at(own, 0).mention.form === "noun" && [gender, "they"].includes(member.pronoun) && !meets;
  });
}

async function isSame(judge: Judge, member: Member, { scene, sentence, mention }: Mentioned, naming: Sentence) {
  const last = at(scene.sentences, Math.min(Math.max(sentence.index, naming.index) + 1, scene.length - 1));
  const text = scene.text.slice(Math.min(sentence.start, naming.start), last.end);
  const passage = text.length > 2 * ENDS ? `${text.slice(0, ENDS)} … ${text.slice(-ENDS)}` : text;
  return (await judge(passage, `The ${mention.text} is ${member.phrase}.`)).entailed >= SAME;
}

/** What is said of the strangers whom the judge takes for a member. */
export async function statementsBeforeNaming(models: SheetModels, book: Book, member: Member) {
  const { judge } = models;
  const found: LastingStatement[] = [];
  if (!judge || member.kind !== "character" || !member.isNamed) return found;
  for (const place of [...member.appearances.keys()].sort((a, b) => a - b).slice(0, SOUGHT.scenes)) {
    const scene = at(book.scenes, place);
    const naming = scene.sentences.find(({ mentions }) =>
      mentions.some(({ form, entity }) => form === "name" && book.who(scene, entity) === member),
    );
    if (!naming || scene.mode === "dream") continue;
    for (const stranger of strangersNear(book, member, scene, naming)) {
      const told = await statementsAt(models, book, member, stranger);
      if (sum(told.map(({ lasting }) => lasting)) < DESCRIBED) continue;
      if (await isSame(judge, member, at(stranger, 0), naming))
        found.push(...told.map((one) => ({ ...one, isBeforeNaming: true })));
    }
  }
  return found;
}
