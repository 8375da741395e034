import { at } from "../../../shared/lists";
import type { OwnFact } from "../bible";
import {
  type Book,
  type BookFact,
  type BookSentence,
  factOf,
  isAsserted,
  type Member,
  numberOf,
  ReadText,
  remembered,
  Scene,
} from "../book";
import { type Mention, type Sentence, World } from "../reader";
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
  private readonly mentioning = remembered((member: Member) => this.book.sentencesWith(member));
  private readonly sentencesOf = remembered(
    (member: Member) => new Set(this.sentencesWith(member).map(({ sentence }) => sentence)),
  );

  /** @param earlier Where the book is an excerpt: facts from before it. */
  constructor(
    readonly book: Book,
    own: OwnFact[],
    earlier: BookFact[] = [],
  ) {
    this.lines = book.scenes.flatMap((scene) => scene.sentences.map((sentence) => ({ scene, sentence })));
    const asserted = book.facts.filter((fact) => isAsserted(fact) && fact.scene.mode !== "dream");
    const given =
      book.scenes.length > 0
        ? [...own.flatMap((fact) => this.written(fact)), ...earlier.map((fact) => this.carried(fact))]
        : [];
    this.told = [...given, ...asserted.map(withSentence)];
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

  /** A scene with nothing in it, in which this sentence would be the last before the book. */
  private before({ index }: Sentence): Scene {
    const first = at(this.book.scenes, 0);
    const read = ReadText.of(World.empty, this.book.lexicon);
    return new Scene({ id: first.id, text: "", read }, -1, -1 - index, () => first.told);
  }

  private written(own: OwnFact): Told[] {
    const { sentence, entry, traits } = own;
    const { cast } = this.book;
    const who = (mention: Mention | undefined) =>
      mention && (mention.form === "pronoun" ? cast.withId(entry.id) : cast.named(mention.text));
    return traits.map((trait, index) => {
      const scene = this.before(sentence);
      const stated = factOf(scene.digest.census, sentence, trait);
      const [holder, other] = [who(trait.holder), who(trait.other)];
      return { scene, stated, index, number: -1, holder, other, isStruck: false, sentence, trait, own };
    });
  }

  private carried(fact: BookFact): Told {
    const told = withSentence(fact);
    const here = (member: Member | undefined) => member && (this.book.cast.withId(member.id) ?? member);
    return {
      ...told,
      scene: this.before(told.sentence),
      number: -1,
      holder: here(fact.holder),
      other: here(fact.other),
    };
  }
}

function withSentence(fact: BookFact): Told {
  const { sentences, traits } = fact.scene.given.read.detail;
  return { ...fact, sentence: at(sentences, fact.stated.sentence), trait: at(traits, fact.index) };
}
