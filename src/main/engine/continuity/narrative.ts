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
import { isSure, type Mention, NARRATOR, type Sentence, World } from "../reader";
import { storyTimesOf } from "../time";
import { type Act, actsIn } from "./acts";
import type { Told } from "./suspect";

/** Within this many sentences, a reader still has every one in mind. */
const NEAR = 40;
/** A pronoun is beyond doubt if nobody else whom it could mean is in this many sentences before it. */
const IN_REACH = 3;

/** In sentences: a page, and as much as counts for a whole book. */
const LENGTH = { page: 30, book: 1000 };

/** What a book tells, and the ways to look around it. */
export class Narrative {
  private readonly mentioning = remembered((member: Member) => this.book.sentencesWith(member));
  private readonly acting = remembered((member: Member) =>
    this.mentioning(member)
      .filter(({ scene }) => scene.mode !== "dream")
      .flatMap(actsIn)
      .filter(({ scene, actor }) => this.book.who(scene, actor.entity) === member),
  );
  private readonly known = remembered((sentence: Sentence, scene: Scene) => [
    ...new Set(sentence.mentions.flatMap((mention) => this.knownAs(scene, mention) ?? [])),
  ]);
  private facts: Told[] | undefined;
  private readonly struck: Set<number>;

  /** @param earlier Where the book is an excerpt: facts from before it. */
  constructor(
    readonly book: Book,
    readonly own: OwnFact[],
    private readonly earlier: BookFact[] = [],
  ) {
    const places = book.cast.members.flatMap((member) => book.strikes.of(member));
    this.struck = new Set(places.map(({ scene, sentence }) => scene.first + sentence));
  }

  /** From 0 for a page to 1 for a book. The longer a text, the more of its sentences clash by chance. */
  get bulk(): number {
    const length = Math.min(Math.max(this.book.length, LENGTH.page), LENGTH.book);
    return Math.log(length / LENGTH.page) / Math.log(LENGTH.book / LENGTH.page);
  }

  /** Whether the writer has struck anything that a sentence says. */
  isStruck(line: BookSentence): boolean {
    return this.struck.has(numberOf(line));
  }

  /** The writer's own facts, then the narrator's. A character's claim may be a lie, and is left out. */
  get told(): Told[] {
    const { facts, scenes } = this.book;
    if (scenes.length === 0) return [];
    return (this.facts ??= [
      ...this.own.flatMap((fact) => this.written(fact)),
      ...this.earlier.map((fact) => this.carried(fact)),
      ...facts.filter((fact) => isAsserted(fact) && fact.scene.mode !== "dream").map(withSentence),
    ]);
  }

  sentencesWith(member: Member | undefined): BookSentence[] {
    return member ? this.mentioning(member) : [];
  }

  /** What the narrator shows a member doing after a sentence. */
  actsOf(member: Member | undefined, after: BookSentence): Act[] {
    return member ? this.acting(member).filter((act) => numberOf(act) > numberOf(after)) : [];
  }

  isNear(earlier: BookSentence, later: BookSentence): boolean {
    return earlier.scene.place >= 0 && numberOf(later) - numberOf(earlier) <= NEAR;
  }

  /** Whether the later sentence comes first in the story's own time, as in a flashback. */
  goesBack({ scene: earlier }: BookSentence, { scene: later }: BookSentence): boolean {
    if (earlier.place < 0 || earlier === later) return false;
    return storyTimesOf(this.book).isBefore(later, earlier) ?? later.mode === "flashback";
  }

  /** About how many days of the story lie between two sentences' scenes, in either order. */
  daysBetween({ scene: earlier }: BookSentence, { scene: later }: BookSentence): number {
    return earlier.place < 0 ? 0 : Math.abs(storyTimesOf(this.book).daysBetween(earlier, later).likely);
  }

  /** The sentences from so many before one to so many after it, within its scene. */
  around({ scene, sentence }: BookSentence, before: number, after = before): BookSentence[] {
    return scene.sentences
      .slice(Math.max(0, sentence.index - before), sentence.index + after + 1)
      .map((one) => ({ scene, sentence: one }));
  }

  /** The sentences after the first and before the second. */
  within(earlier: BookSentence, later: BookSentence): BookSentence[] {
    return this.book.scenes.slice(Math.max(0, earlier.scene.place), later.scene.place + 1).flatMap((scene) => {
      const [from, to] = [numberOf(earlier) + 1, numberOf(later)].map((number) => Math.max(0, number - scene.first));
      return scene.sentences.slice(from, to).map((sentence) => ({ scene, sentence }));
    });
  }

  /** Whom a mention means, if the reader has little doubt, and it is one who is known across the book. */
  knownAs(scene: Scene, mention: Mention): Member | undefined {
    const { entity, form, text } = mention;
    const member = this.book.who(scene, entity) ?? (form === "name" ? this.book.cast.named(text) : undefined);
    const isKnown = member?.isNamed || member?.entry || entity.id === NARRATOR.id;
    return isKnown && (form === "name" || isSure(mention)) ? member : undefined;
  }

  knownIn({ scene, sentence }: BookSentence): Member[] {
    return this.known(sentence, scene);
  }

  /** With those of whom the reader is less sure. */
  membersIn({ scene, sentence }: BookSentence): Member[] {
    return [...new Set(sentence.mentions.flatMap(({ entity }) => this.book.who(scene, entity) ?? []))];
  }

  /** Whether a mention can only be whom the reader took it for. */
  isPlain(line: BookSentence, { form, entity, pinned, word, quotation }: Mention): boolean {
    if (form === "name" || pinned || line.scene.place < 0) return true;
    if (quotation && /^(i|my|me)$/.test(word.lower)) return line.sentence.speeches.some(({ isSure }) => isSure);
    if (entity.key === NARRATOR.key) return true;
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

  /** Far apart, two traits are surely one person's only if there is no doubt whose each is. */
  areOfOne(earlier: Told, later: Told): boolean {
    return (
      this.isNear(earlier, later) || [earlier, later].every((one) => one.holder && this.isPlain(one, one.trait.holder))
    );
  }

  /** Whether there is no doubt that a sentence is about a member. */
  isPlainlyAbout(line: BookSentence, member: Member): boolean {
    const isOfThem = (one: Mention) => this.knownAs(line.scene, one) === member && this.isPlain(line, one);
    return line.scene.place < 0 || line.sentence.mentions.some(isOfThem);
  }

  /** A sentence from outside the book, in a scene with nothing else in it, as the last before the book. */
  before(sentence: Sentence): BookSentence {
    const first = at(this.book.scenes, 0);
    const read = ReadText.of(World.empty, this.book.lexicon);
    return { scene: new Scene({ id: first.id, text: "", read }, -1, -1 - sentence.index, () => first.told), sentence };
  }

  private written(own: OwnFact): Told[] {
    const { entry, traits } = own;
    const { cast } = this.book;
    const who = (mention: Mention | undefined) =>
      mention && (mention.form === "pronoun" ? cast.withId(entry.id) : cast.named(mention.text));
    return traits.map((trait, index) => {
      const { scene, sentence } = this.before(own.sentence);
      const stated = factOf(scene.digest.census, sentence, trait);
      const [holder, other] = [who(trait.holder), who(trait.other)];
      return { scene, stated, index, number: -1, holder, other, isStruck: false, sentence, trait, own };
    });
  }

  private carried(fact: BookFact): Told {
    const told = withSentence(fact);
    const here = (member: Member | undefined) => member && (this.book.cast.withId(member.id) ?? member);
    return { ...told, ...this.before(told.sentence), number: -1, holder: here(fact.holder), other: here(fact.other) };
  }
}

export function withSentence(fact: BookFact): Told {
  const { sentences, traits } = fact.scene.given.read.detail;
  return { ...fact, sentence: at(sentences, fact.stated.sentence), trait: at(traits, fact.index) };
}
