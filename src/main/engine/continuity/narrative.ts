import { at } from "../../../shared/lists";
import type { OwnFact } from "../bible";
import { type Book, type BookSentence, isStruck, type Member, numberOf, remembered } from "../book";
import type { Mention, Sentence } from "../reader";
import type { Told } from "./suspect";

/** Within this many sentences, a reader still has every one in mind. */
const NEAR = 40;
/** A pronoun is beyond doubt if nobody else whom it could mean is in this many sentences before it. */
const IN_REACH = 3;

/** A sentence as its words' dictionary forms, for cues to be looked for in. */
export const lemmasOf = remembered(({ words }: Sentence) => words.map(({ lemma }) => lemma).join(" "));

export const anyHas = (lines: BookSentence[], cue: RegExp) =>
  lines.some(({ sentence }) => cue.test(lemmasOf(sentence)));

/** What the narrator has asserted, and the ways to look around it. A character's claim may be a lie, and is left out. */
export class Narrative {
  readonly told: Told[];
  readonly lines: BookSentence[];
  private readonly mentioning = remembered((member: Member) => [...this.book.sentencesWith(member)]);
  private readonly sentencesOf = remembered(
    (member: Member) => new Set(this.sentencesWith(member).map(({ sentence }) => sentence)),
  );

  constructor(
    readonly book: Book,
    own: OwnFact[],
  ) {
    this.lines = book.scenes.flatMap((scene) => scene.sentences.map((sentence) => ({ scene, sentence })));
    const asserted = book.held.filter((held) => !held.claimedBy && held.scene.mode !== "dream" && !isStruck(held));
    this.told = [...(book.scenes.length > 0 ? own.flatMap((fact) => this.placed(fact)) : []), ...asserted];
  }

  sentencesWith(member: Member | undefined): BookSentence[] {
    return member ? this.mentioning(member) : [];
  }

  isNear(earlier: BookSentence, later: BookSentence): boolean {
    return earlier.scene.place >= 0 && numberOf(later) - numberOf(earlier) <= NEAR;
  }

  /** The sentences from so many before one to so many after it, within its scene. */
  around({ scene, sentence }: BookSentence, before: number, after = before): BookSentence[] {
    return scene.sentences
      .slice(Math.max(0, sentence.index - before), sentence.index + after + 1)
      .map((one) => ({ scene, sentence: one }));
  }

  /** The sentences after the first and before the second. */
  within(earlier: BookSentence, later: BookSentence): BookSentence[] {
    return this.lines.slice(Math.max(0, numberOf(earlier) + 1), Math.max(0, numberOf(later)));
  }

  /**
   * Where a change would be explained: up to the later sentence and just after it. Across a book, that is where the
   * member is mentioned with the matter in hand, and next to the two sentences if the member or the matter is there.
   */
  explaining(earlier: BookSentence, later: BookSentence, member?: Member, matter?: RegExp): BookSentence[] {
    if (this.isNear(earlier, later)) return [...this.within(earlier, later), ...this.around(later, 0, 2)];
    const [from, to] = [numberOf(earlier), numberOf(later)];
    const between = this.sentencesWith(member).filter((line) => from < numberOf(line) && numberOf(line) < to);
    const relevant = matter ? between.filter(({ sentence }) => matter.test(lemmasOf(sentence))) : between;
    const isToThePoint = ({ sentence }: BookSentence) =>
      sentence === later.sentence || (matter?.test(lemmasOf(sentence)) ?? true) || this.isAbout(member, sentence);
    return [...relevant, ...[...this.around(earlier, 0, 1).slice(1), ...this.around(later, 1)].filter(isToThePoint)];
  }

  isAbout(member: Member | undefined, sentence: Sentence): boolean {
    return member !== undefined && this.sentencesOf(member).has(sentence);
  }

  /** Whether a mention can only be whom the reader took it for. */
  isPlain(line: BookSentence, { form, entity, pinned, word }: Mention): boolean {
    if (form === "name" || pinned || entity.key === "narrator" || line.scene.place < 0) return true;
    const member = this.book.who(line.scene, entity);
    const apposed = line.sentence.mentions.find((one) => one.word.head === word && one.form === "name");
    if (form === "noun") return !member?.isNamed || this.book.who(line.scene, apposed?.entity) === member;
    const people = this.around(line, IN_REACH, 0)
      .flatMap(({ sentence }) => sentence.mentions)
      .filter((one) => one.form !== "pronoun" && one.entity.kind === entity.kind)
      .map((one) => this.book.who(line.scene, one.entity));
    const isRival = (one: Member | undefined) =>
      one !== member && (one?.pronoun === member?.pronoun || one?.pronoun === "they");
    return people.includes(member) && !people.some(isRival);
  }

  /** Far apart, two traits are compared only if there is no doubt whose they are. */
  areOfOne(earlier: Told, later: Told): boolean {
    return (
      this.isNear(earlier, later) || [earlier, later].every((one) => one.holder && this.isPlain(one, one.trait.holder))
    );
  }

  private placed(own: OwnFact): Told[] {
    const { sentence, entry, traits } = own;
    const scene = { ...at(this.book.scenes, 0), mode: undefined, place: -1, first: -1 - sentence.index, sentences: [] };
    const who = (mention: Mention | undefined) =>
      mention && (mention.form === "pronoun" ? this.book.cast.withId(entry.id) : this.book.cast.named(mention.text));
    return traits.map((trait) => ({
      scene,
      sentence,
      trait,
      own,
      holder: who(trait.holder),
      other: who(trait.other),
      claimedBy: null,
    }));
  }
}
