import { at, best, sum } from "../../../../shared/lists";
import type { Quotation } from "../parsing/quotations";
import { childOf, type Word } from "../parsing/word";
import { agreement, isReflexive, type Pronoun, pronounOf, rivalOf, subjectOver } from "./agreement";
import { type Entity, type Mention, NARRATOR } from "./entity";
import { type Linker, WINDOW } from "./linker";
import { introduce, learn, sameName } from "./naming";
import { conjunctsOf, extentOf, headsMention } from "./phrases";

/** What a reader holds in mind from one sentence to the next. */
export interface Memory {
  recent: readonly Mention[];
  /** Everyone and everything with a name. */
  cast: readonly Entity[];
  /** Who spoke the last quotation. */
  speaker?: Entity;
}

/** A description goes back to someone only on this share of the odds. */
const SURE = 0.7;
/** Below these odds, "it" refers to nothing. */
const EMPTY_IT = 0.05;

const unresolved = (pronoun: Pronoun): Entity => ({
  id: pronoun,
  name: pronoun,
  kind: pronoun === "it" ? "idea" : pronoun === "they" || pronoun === "we" ? "group" : "character",
  words: [pronoun],
  named: false,
  plural: pronoun === "they" || pronoun === "we",
  gender: pronoun === "he" || pronoun === "she" ? pronoun : undefined,
});

const several = (members: Entity[]): Entity => ({
  ...unresolved("they"),
  id: members.map(({ id }) => id).join("&"),
  name: members.map(({ name }) => name).join(" and "),
  members,
});

/** Says who or what each mention of one sentence is. The linker ranks; agreement and syntax rule out. */
export class Resolver {
  readonly mentions: Mention[] = [];
  readonly speakers = new Map<number, Entity>();
  private cast: readonly Entity[];

  constructor(
    private readonly linker: Linker,
    private readonly before: Memory,
    private readonly sentence: { index: number; text: string; words: Word[]; quotations: Map<Word, Quotation> },
  ) {
    this.cast = before.cast;
  }

  async resolve(): Promise<Memory> {
    const { index, text, words, quotations } = this.sentence;
    for (const word of words.filter(headsMention)) {
      const extent = extentOf(word);
      const phrase = text.slice(extent.start, extent.end).replace(/[*_]/g, "").replace(/\s+/g, " ").normalize("NFC");
      const name =
        extent.start === words[0]?.start && word.class !== "PROPN" ? uncapitalised(phrase, words[0]) : phrase;
      const mention = { word, ...extent, text: name, sentence: index, quotation: quotations.get(word)?.number ?? 0 };
      const entity = await this.identify(mention);
      if (entity.named) this.cast = [...this.cast.filter(({ id }) => id !== entity.id), entity];
      this.mentions.push({ ...mention, entity });
    }
    for (const quotation of new Set(quotations.values())) await this.attribute(quotation);
    const speaker = [...this.speakers.values()].at(-1) ?? this.before.speaker;
    return { recent: this.window(), cast: this.cast, speaker };
  }

  private window(): Mention[] {
    return [...this.before.recent, ...this.mentions].slice(-WINDOW);
  }

  private entityAt(word: Word | undefined): Entity | undefined {
    return this.mentions.find((mention) => mention.word === word)?.entity;
  }

  private latest({ id }: Entity): Entity | undefined {
    return this.window().findLast(({ entity }) => entity.id === id)?.entity;
  }

  private async identify(mention: Omit<Mention, "entity">): Promise<Entity> {
    const { word } = mention;
    const pronoun = pronounOf(word);
    if (pronoun === "I") return NARRATOR;
    if (pronoun === "we" || pronoun === "you") return unresolved(pronoun);
    if (pronoun) return this.antecedentOf(pronoun, mention);

    const seen = introduce(word, mention.text, this.entityAt(childOf(word, "nmod:poss")));
    const known = seen.named ? this.cast.findLast((one) => sameName(one, seen)) : this.latest(seen);
    const described = word.relation === "appos" ? this.mentions.find((one) => one.word === word.head) : undefined;
    if (described && !(described.entity.named && seen.named)) {
      // "Her cousin, Dario" is one person, whichever half has the name.
      return (described.entity = learn(known ?? described.entity, known ? described.entity : seen));
    }
    const entity = known ?? (await this.describedBy(mention, seen));
    return entity ? learn(entity, seen) : seen;
  }

  /** The odds that a mention goes back to each entity in the window. */
  private async candidates(mention: Omit<Mention, "entity">, as = ({ entity }: Mention) => entity) {
    const window = this.window();
    const odds = await this.linker.odds("antecedent", mention, window);
    const totals = new Map<string, { entity: Entity; odds: number }>();
    window.forEach((other, index) => {
      const entity = as(other);
      totals.set(entity.id, { entity, odds: (totals.get(entity.id)?.odds ?? 0) + at(odds, index) });
    });
    return [...totals.values()];
  }

  /** "The old man" may be someone already named. */
  private async describedBy(mention: Omit<Mention, "entity">, seen: Entity): Promise<Entity | undefined> {
    if (seen.named || seen.kind !== "character" || childOf(mention.word, "det")?.lower !== "the") return undefined;
    const candidates = await this.candidates(mention);
    const total = 1 + sum(candidates.map(({ odds }) => odds));
    const entity = candidates.find(({ odds }) => odds / total > SURE)?.entity;
    const inSentence = this.mentions.some((one) => one.entity.id === entity?.id);
    const suits =
      entity?.kind === "character" && entity.named && agreement(seen.gender ?? entity.gender ?? "he", entity) > 0;
    return suits && !inSentence ? entity : undefined;
  }

  private async antecedentOf(pronoun: Pronoun, mention: Omit<Mention, "entity">): Promise<Entity> {
    const self = isReflexive(mention.word) && this.entityAt(subjectOver(mention.word));
    if (self) return self;
    const rival = this.entityAt(rivalOf(mention.word));
    const candidates = await this.candidates(mention, (other) =>
      pronoun === "they" ? this.partyOf(other) : other.entity,
    );
    const weight = ({ entity, odds }: (typeof candidates)[number]) =>
      entity.id === rival?.id ? 0 : odds * agreement(pronoun, entity);
    const found = best(candidates, weight);
    if (!found || weight(found) <= (pronoun === "it" ? EMPTY_IT : 0)) return unresolved(pronoun);
    if (pronoun !== "he" && pronoun !== "she") return found.entity;
    return { ...found.entity, kind: "character", gender: pronoun };
  }

  /** "They" after "Ana and Bo" is both of them. */
  private partyOf(mention: Mention): Entity {
    const first = mention.word.relation === "conj" ? mention.word.head! : mention.word;
    const conjuncts = conjunctsOf(first);
    const party = this.window().filter(
      ({ word, sentence }) => sentence === mention.sentence && conjuncts.includes(word),
    );
    return party.length > 1 && party.includes(mention) ? several(party.map(({ entity }) => entity)) : mention.entity;
  }

  /** Finds a quotation's speaker, who is its "I", and the hearer, who is its "you". */
  private async attribute({ number, opener }: Quotation): Promise<void> {
    const speaker = this.taggedSpeaker() ?? (opener ? await this.likelySpeaker(opener, number) : this.before.speaker);
    if (speaker) this.speakers.set(number, speaker);
    const hearer = this.window().findLast(
      ({ entity, quotation, word }) =>
        entity.kind === "character" && entity.id !== speaker?.id && (quotation === 0 || word.relation === "vocative"),
    )?.entity;
    for (const mention of this.mentions.filter(({ quotation }) => quotation === number)) {
      const pronoun = pronounOf(mention.word);
      if (pronoun === "I") mention.entity = speaker ?? { ...unresolved("you"), id: "speaker", name: "the speaker" };
      if (pronoun === "you" && hearer) mention.entity = hearer;
    }
  }

  /** The subject of a clause that stands outside the quotation and is tied to it: "…," Ana said. */
  private taggedSpeaker(): Entity | undefined {
    const { quotations } = this.sentence;
    const isTied = (verb: Word) => [verb.head, ...verb.children].some((one) => one && quotations.has(one));
    return this.mentions.find(
      ({ word, quotation, entity }) =>
        quotation === 0 && word.relation === "nsubj" && entity.kind === "character" && isTied(word.head!),
    )?.entity;
  }

  private async likelySpeaker(opener: Word, quotation: number): Promise<Entity | undefined> {
    const [window, sentence] = [this.window(), this.sentence.index];
    const before = window.filter((one) => one.sentence < sentence || one.word.index < opener.index).length;
    const odds = await this.linker.odds("speaker", { word: opener, sentence, quotation }, window, before);
    const possible = [...window.entries()].filter(
      ([, one]) => one.entity.kind === "character" && one.quotation !== quotation,
    );
    return best(possible, ([index]) => at(odds, index))?.[1].entity;
  }
}

function uncapitalised(phrase: string, first: Word): string {
  return first.class === "PROPN" || first.text === "I" ? phrase : phrase.charAt(0).toLowerCase() + phrase.slice(1);
}
