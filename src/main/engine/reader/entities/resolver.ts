import type { Pin } from "../../../../shared/bible";
import { at, best, sum } from "../../../../shared/lists";
import type { Quotation } from "../parsing/quotations";
import { childOf, childrenOf, type Word } from "../parsing/word";
import { agreement, genderOf, isReflexive, type Pronoun, pronounOf, rivalOf, subjectOver } from "./agreement";
import { type Antecedent, canDescribe, likeliest } from "./descriptions";
import { type Entity, isParticular, isSure, type Mention, NARRATOR, type Phrase, SPEAKER } from "./entity";
import { type Lead, leadsAfter } from "./leads";
import { type Linker, WINDOW } from "./linker";
import { namesakeIn } from "./namesakes";
import { called, gendered, introduce, learn } from "./naming";
import { claimantOf, extentOf, headsMention, isAddress, isName, namedBy } from "./phrases";
import { pinnedTo, pinOn } from "./pins";
import { partyOf, topicBefore, unresolved } from "./pronouns";
import { forDescription, forPronoun, type Referent, type Setting } from "./referents";
import type { Roster } from "./roster";

/** Whom a reader holds in mind from one sentence to the next. */
export interface Memory {
  recent: readonly Mention[];
  cast: Roster;
  leads: readonly Lead[];
  /** The latest people who have none. */
  strangers: readonly Entity[];
}

export interface Parsed {
  index: number;
  text: string;
  startsParagraph: boolean;
  words: Word[];
  quotations: Map<Word, Quotation>;
  /** With their spans within the sentence. */
  pins: Pin[];
}

/** Who speaks and who hears each quotation, by its number. */
export type Voices = ReadonlyMap<number, { speaker?: Entity; hearer?: Entity; isSure: boolean; isAddressed: boolean }>;

/** Below these odds, "it" refers to nothing. */
const EMPTY_IT = 0.05;
/** People seldom speak of themselves or their hearers as "he" or "she". */
const PRESENT = 0.02;
/** A story tends to stay with the subject that it has. */
const TOPIC = 4;
const STRANGERS_KEPT = 30;
/** The chance given to whatever the text leaves to be inferred, where the linker gives none. */
const GUESS = 0.5;
/** A description needs this chance to be of someone with a name. */
const DESCRIBES = 0.7;

/** The narrator stays "I" here. Who that is, is for the whole book to say. */
const canBeOne = ({ entity }: Mention, seen: Entity) =>
  isParticular(entity) && entity.id !== NARRATOR.id && entity.plural === seen.plural && !(entity.named && seen.named);

/** Says who or what each mention of one sentence is. The linker ranks, agreement and syntax rule out, and people are then weighed again. */
export class Resolver {
  readonly mentions: Mention[] = [];
  /** For a pronoun or a description, the linker's odds for each entity, before any rule has weighed them. */
  readonly antecedents = new Map<Word, Antecedent[]>();
  private cast: Roster;
  private leads: readonly Lead[];
  private readonly chances = new Map<Word, number>();

  constructor(
    private readonly linker: Linker,
    private readonly before: Memory,
    private readonly sentence: Parsed,
    private readonly voices: Voices = new Map(),
    /** The same, by the place of the word that stands for the speaker in a tag. */
    private readonly tagged: Voices = new Map(),
  ) {
    this.cast = before.cast;
    this.leads = before.leads;
  }

  async resolve(): Promise<Memory> {
    const { index, text, words, quotations, pins } = this.sentence;
    for (const word of words.filter(headsMention)) {
      const extent = extentOf(word);
      const form = this.formOf(word);
      const told = text.slice(extent.start, extent.end).replace(/[*_]/g, "").replace(/\s+/g, " ").normalize("NFC");
      const pin = pinOn(pins, word);
      const phrase: Phrase = {
        word,
        ...extent,
        text: extent.start === words[0]?.start && form !== "name" ? uncapitalised(told, words[0]) : told,
        form,
        sentence: index,
        quotation: quotations.get(word)?.number ?? 0,
        pinned: pin !== undefined,
      };
      const entity = pin ? pinnedTo(this.cast, pin) : await this.identify(phrase);
      this.remember(entity);
      this.learnFromPredicate(word);
      // With the spread first, V8 would give every mention a shape of its own, and all that looks at one would be slow.
      this.mentions.push({ entity, chance: this.chances.get(word) ?? 1, ...phrase });
      this.leads = leadsAfter(this.leads, at(this.mentions, -1));
    }
    const met = this.mentions.flatMap(({ entity, form, quotation }) =>
      entity.kind === "character" && !entity.named && form === "noun" && !quotation ? [entity] : [],
    );
    const strangers =
      met.length > 0 ? [...this.before.strangers, ...met].slice(-STRANGERS_KEPT) : this.before.strangers;
    return { recent: this.window(), cast: this.cast, leads: this.leads, strangers };
  }

  private formOf(word: Word): Mention["form"] {
    if (isName(word)) return "name";
    if (word.class === "PRON" || pronounOf(word)) return "pronoun";
    // At the start of a sentence, only having met someone tells their name from a noun.
    const isBare = word.text !== word.lower && !childOf(word, "det", "amod", "compound", "nmod:poss");
    const asName = `name:${word.lower}`;
    const isMet = ({ key, kind }: Entity) => kind === "character" && key === asName;
    return isBare && this.cast.latest([asName], isMet) ? "name" : "noun";
  }

  private window(): Mention[] {
    return [...this.before.recent, ...this.mentions].slice(-WINDOW);
  }

  private entityAt(word: Word | undefined): Entity | undefined {
    return this.mentions.find((mention) => mention.word === word)?.entity;
  }

  /** Whom a name that is still to be read will stand for. */
  private namedAhead(word: Word | undefined): Entity | undefined {
    const extent = word && isName(word) ? extentOf(word) : undefined;
    return extent && namesakeIn(this.cast, called(this.sentence.text.slice(extent.start, extent.end)));
  }

  /** "Ana was his sister" tells Ana's gender. */
  private learnFromPredicate(noun: Word): void {
    const [gender, subject] = [
      genderOf([noun.lemma]),
      this.mentions.find(({ word }) => word === childOf(noun, "nsubj")),
    ];
    const isDenied = childrenOf(noun, "det", "advmod").some(({ lemma }) => /^(no|not|never)$/.test(lemma));
    if (!gender || subject?.form !== "name" || subject.entity.gender || isDenied || childOf(noun, "case")) return;
    subject.entity = { ...subject.entity, kind: "character", gender, certainty: 2 };
    this.remember(subject.entity);
  }

  private remember(entity: Entity): void {
    if (entity.named) this.cast = this.cast.with(entity);
  }

  private async identify(phrase: Phrase): Promise<Entity> {
    const { word, quotation } = phrase;
    const [pronoun, { speaker, hearer, isSure: isTold, isAddressed } = {}] = [
      pronounOf(word),
      this.voices.get(quotation),
    ];
    const guessed = (entity: Entity, isGuess: boolean) => {
      if (isGuess) this.chances.set(word, GUESS);
      return entity;
    };
    if (pronoun === "I") return quotation ? guessed(speaker ?? SPEAKER, !isTold) : NARRATOR;
    if (pronoun === "you") return guessed(hearer ?? unresolved(pronoun), !isAddressed);
    if (pronoun === "we") return { ...unresolved(pronoun), id: quotation ? `${speaker?.id}/we` : "we" };
    const tag = this.tagged.get(word.index);
    if (tag?.speaker && (pronoun === "he" || pronoun === "she"))
      return guessed(gendered(tag.speaker, pronoun), !tag.isSure);
    if (pronoun) return this.antecedentOf(pronoun, phrase);

    const seen = introduce(phrase, this.entityAt(childOf(word, "nmod:poss")));
    if (tag?.speaker) return guessed(learn(tag.speaker, seen), true);
    if (hearer && !seen.named && isAddress(word, this.sentence.words)) return guessed(hearer, !isAddressed);
    const known = seen.named ? namesakeIn(this.cast, seen) : this.sameAgain(seen);
    const bearer = seen.named ? (namedBy(word) ?? (quotation ? claimantOf(word) : undefined)) : undefined;
    const described = this.mentions.find((one) => one.word === (word.relation === "appos" ? word.head : bearer));
    const isCalled = quotation > 0 && isAddress(word, this.sentence.words);
    if (described && !isCalled && canBeOne(described, seen) && (isSure(described) || word.relation === "appos")) {
      // "Her cousin, Dario" is one person, whichever half has the name.
      return (described.entity = learn(described.entity, seen.named && known ? learn(known, seen) : seen));
    }
    const entity = known ? guessed(known, known.named && !seen.named) : await this.describedBy(phrase, seen);
    return entity ? learn(entity, seen) : seen;
  }

  /** Whoever had this id before their name was known. */
  private namedSince(id: string): Entity | undefined {
    return this.cast.latest([id], ({ formerly = [] }) => formerly.includes(id));
  }

  private sameAgain({ id, owner }: Entity): Entity | undefined {
    const latest = this.window().findLast(({ entity }) => entity.id === id)?.entity;
    return (owner && this.namedSince(id)) || latest;
  }

  /** The odds that a mention goes back to each entity in the window. */
  private async candidates(phrase: Phrase, as = ({ entity }: Mention) => entity): Promise<Antecedent[]> {
    const window = this.window();
    const odds = await this.linker.odds(phrase, window);
    const totals = new Map<string, Antecedent>();
    window.forEach((other, index) => {
      const entity = as(other);
      const { odds: before = 0, firm = 0 } = totals.get(entity.id) ?? {};
      totals.set(entity.id, {
        entity,
        odds: before + at(odds, index),
        firm: firm + at(odds, index) * other.chance ** 3,
      });
    });
    this.antecedents.set(phrase.word, [...totals.values()]);
    return [...totals.values()];
  }

  /** "The old man" may be someone already named, or the man who came in before. */
  private async describedBy(phrase: Phrase, seen: Entity): Promise<Entity | undefined> {
    const isDefinite = /^(the|this|that|these|those)$/.test(childOf(phrase.word, "det")?.lower ?? "");
    if (seen.named || !isDefinite || seen.kind === "idea") return undefined;
    if (seen.kind === "thing") {
      const isFuller = ({ entity }: Mention) => !entity.named && entity.key.endsWith(` ${seen.key}`);
      return this.window().findLast(isFuller)?.entity;
    }
    const rival = this.entityAt(subjectOver(phrase.word));
    const all = (await this.candidates(phrase)).filter(({ entity }) => entity.id !== rival?.id);
    const candidates = all.filter(({ entity }) => canDescribe(seen, entity));
    const isPerson = seen.kind === "character";
    const named = isPerson && this.choose(phrase, forDescription(this.settingOf(phrase), seen, candidates), DESCRIBES);
    if (named) return named;
    const others = this.mentions.map(({ entity }) => entity);
    const isAlike = (one: Entity) =>
      one.key === seen.key && one.id !== rival?.id && (!seen.name.includes(" ") || one.name === seen.name);
    const stranger = isPerson && !phrase.quotation ? this.before.strangers.findLast(isAlike) : undefined;
    const rest = candidates.filter(({ entity }) => !isPerson || !entity.named);
    const found =
      likeliest(seen, rest, sum(all.map(({ odds }) => odds)), others) ??
      (stranger && (this.namedSince(stranger.id) ?? stranger));
    if (found?.named) this.chances.set(phrase.word, GUESS);
    return found;
  }

  private settingOf(phrase: Phrase): Setting {
    const { speaker, hearer } = this.voices.get(phrase.quotation) ?? {};
    const { startsParagraph } = this.sentence;
    return { phrase, window: this.window(), leads: this.leads, startsParagraph, speaker, hearer };
  }

  /** The likeliest, if it has the chance that is asked for. */
  private choose(phrase: Phrase, referents: Referent[], least: number): Entity | undefined {
    const chances = referents.length > 0 ? this.linker.weigh(phrase, referents) : [];
    const chance = Math.max(...chances);
    if (chance < least) return undefined;
    this.chances.set(phrase.word, chance);
    return at(referents, chances.indexOf(chance)).entity;
  }

  private async antecedentOf(pronoun: Pronoun, phrase: Phrase): Promise<Entity> {
    const self = isReflexive(phrase.word) && this.entityAt(subjectOver(phrase.word));
    if (self) return self;
    const rival = this.entityAt(rivalOf(phrase.word)) ?? this.namedAhead(rivalOf(phrase.word));
    const { speaker, hearer } = this.voices.get(phrase.quotation) ?? {};
    const window = this.window();
    const candidates = await this.candidates(phrase, (one) => (pronoun === "they" ? partyOf(one, window) : one.entity));
    const isSomeone = pronoun === "he" || pronoun === "she";
    const topic = isSomeone ? topicBefore(phrase, window) : undefined;
    const weight = ({ entity, odds }: Antecedent) => {
      const isPresent = entity.id === speaker?.id || entity.id === hearer?.id;
      const standing = isPresent ? PRESENT : entity.id === topic?.id ? TOPIC : 1;
      return entity.id === rival?.id ? 0 : odds * agreement(pronoun, entity) * standing;
    };
    if (isSomeone) {
      const weighed = candidates.map((one) => ({
        ...one,
        odds: weight(one),
        firm: weight({ ...one, odds: one.firm }),
      }));
      const chosen = this.choose(phrase, forPronoun(this.settingOf(phrase), weighed), 0);
      return chosen ? gendered(chosen, pronoun) : unresolved(pronoun);
    }
    const found = best(candidates, weight);
    if (!found || weight(found) <= (pronoun === "it" ? EMPTY_IT : 0)) return unresolved(pronoun);
    const { entity } = found;
    this.chances.set(phrase.word, weight(found) / sum(candidates.map(weight)));
    // Two people who are each "they" in turn are more likely a pair, so only someone alone is taken to be one.
    const isAlone = candidates.every((one) => one === found || one.entity.kind !== "character" || one.entity.gender);
    const isOne = pronoun === "they" && entity.kind === "character" && entity.named && isAlone;
    return isOne ? gendered(entity, pronoun) : entity;
  }
}

function uncapitalised(phrase: string, first: Word): string {
  return first.class === "PROPN" || first.text === "I" ? phrase : phrase.charAt(0).toLowerCase() + phrase.slice(1);
}
