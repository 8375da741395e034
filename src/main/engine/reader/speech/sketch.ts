/** All that the speaker model sees of a sentence. It is made before anyone's voice is known. */
import { at, grouped, sum } from "../../../../shared/lists";
import type { Span } from "../../../../shared/story";
import { agreement, pronounOf } from "../entities/agreement";
import type { Antecedent } from "../entities/descriptions";
import { type Entity, isParticular, type Mention, NARRATOR } from "../entities/entity";
import { isIndefinite } from "../entities/naming";
import { isAddress } from "../entities/phrases";
import type { Parsed, Resolver } from "../entities/resolver";
import { markerOf, type Word } from "../parsing/word";
import { tagOf } from "./tags";
import { isTagVerb } from "./verbs";

/** A mention of someone who might speak or hear. */
export interface Sighting {
  entity: Entity;
  /** The places of its sentence in the scene, and of its word in the sentence. */
  sentence: number;
  word: number;
  quotation: number;
  form: "name" | "noun" | "I" | "he" | "she" | "other";
  lemma: string;
  /** Its part in the sentence. In a quotation, it is "called" or "spoken of". */
  role: string;
  /** The lemma of the word that it depends on. */
  verb: string;
  /** How sure the resolver is of `entity`. */
  chance: number;
  /** For a pronoun or a description in the narration, the linker's chance of each person, by id. */
  leanings: Map<string, number>;
  isIndefinite: boolean;
  isPinned: boolean;
}

export interface Tag {
  speaker: Sighting;
  hearer: Entity | undefined;
  verb: string;
  /** The place of the verb in the sentence. */
  word: number;
  /** Whether it names its speaker beyond doubt. */
  isFirm: boolean;
}

/** The part of a quotation that is in one sentence. */
export interface Piece extends Span {
  quotation: number;
  /** The place of its first word in the sentence. */
  word: number;
  /** In lower case, without the quotation's own marks. */
  words: string[];
  /** The word before its opening mark, in the same sentence. */
  lead: string | undefined;
  isCapitalised: boolean;
  isClosed: boolean;
  tag: Tag | undefined;
  /** Who the writer says that the speaker is. */
  pinned: Entity | undefined;
}

export interface Sketch {
  index: number;
  startsParagraph: boolean;
  /** The lemmas of the words outside quotations. */
  narration: string[];
  pieces: Piece[];
  people: Sighting[];
}

/** A verb of speech that is further than this from a quotation, in words, may be about something else. */
const NEAR = 6;
/** A smaller chance than this is not kept. */
const FAINT = 0.003;

type Resolved = Pick<Resolver, "mentions" | "antecedents">;

function roleOf(word: Word, { quotations }: Parsed): string {
  const { relation, head } = word;
  if (relation === "conj" || relation === "appos") return `${relation} ${head?.relation.startsWith("nsubj")}`;
  if (relation === "nmod:poss") return head?.relation.startsWith("nsubj") ? "owns subject" : "owner";
  if (relation.startsWith("nsubj")) {
    const clause = head?.relation === "conj" ? head.head : head;
    const isMain = !clause?.head || quotations.has(clause.head) || clause.relation === "parataxis";
    return !isMain ? "lesser subject" : clause === head ? "subject" : "second subject";
  }
  if (relation === "obj" || relation === "iobj") return "object";
  return /^(to|at|towards?|on|upon)$/.test(markerOf(word)) ? "target" : "other";
}

function formOf({ form, word, entity }: Mention): Sighting["form"] {
  const pronoun = pronounOf(word);
  if (entity.id === NARRATOR.id) return "I";
  return form !== "pronoun" ? form : pronoun === "he" || pronoun === "she" ? pronoun : "other";
}

function leaningsOf({ word, quotation }: Mention, antecedents: Antecedent[] = []): Map<string, number> {
  const pronoun = pronounOf(word);
  const people = antecedents
    .filter(({ entity }) => !quotation && entity.kind === "character" && isParticular(entity))
    .map(({ entity, odds }) => ({ id: entity.id, odds: pronoun ? odds * agreement(pronoun, entity) : odds }));
  // A description may be of somebody new, which has odds of 1.
  const total = sum(people.map(({ odds }) => odds)) + (pronoun ? 0 : 1);
  return new Map(people.flatMap(({ id, odds }) => (odds > FAINT * total ? [[id, odds / total]] : [])));
}

function sightingOf(mention: Mention, parsed: Parsed, { antecedents }: Resolved): Sighting {
  const { entity, sentence, word, quotation, chance, form, pinned } = mention;
  const inTalk = () => (isAddress(word, parsed.words) ? "called" : "spoken of");
  return {
    entity,
    sentence,
    word: word.index,
    quotation,
    form: formOf(mention),
    lemma: word.lemma,
    role: quotation ? inTalk() : roleOf(word, parsed),
    verb: word.head?.lemma ?? "",
    chance,
    leanings: leaningsOf(mention, antecedents.get(word)),
    isIndefinite: form === "noun" && isIndefinite(word),
    isPinned: pinned,
  };
}

/** A lone "he", "she" or "you" of the narration is somebody, though nobody knows who. */
function isPerson({ entity, word, quotation, form }: Mention, { words }: Parsed): boolean {
  if (!quotation) return entity.kind === "character" && (isParticular(entity) || /^(he|she|you)$/.test(entity.id));
  if (form === "pronoun") return entity.named && /^(he|she)$/.test(pronounOf(word) ?? "");
  return (entity.kind === "character" && form === "name") || isAddress(word, words);
}

/** @param pinned The speakers that the writer has given, by quotation. */
export function sketchOf(
  parsed: Parsed & { startsParagraph: boolean },
  resolved: Resolved,
  pinned: ReadonlyMap<number, Entity>,
  stillOpen: number | undefined,
): Sketch {
  const { index, startsParagraph, words, quotations, text } = parsed;
  const { mentions } = resolved;
  const people = mentions.filter((one) => isPerson(one, parsed)).map((one) => sightingOf(one, parsed, resolved));

  function tagBeside(own: Word[]): Tag | undefined {
    const found = tagOf(parsed, mentions, own);
    if (!found) return undefined;
    const { verb, hearer } = found;
    let speaker = people.find(({ word }) => word === found.speaker.word.index);
    if (!speaker) people.push((speaker = sightingOf(found.speaker, parsed, resolved)));
    const distance = Math.max(at(own, 0).index - verb.index, verb.index - at(own, -1).index);
    const isNamed = speaker.form === "name" || speaker.form === "I" || speaker.isPinned;
    const isFirm = isNamed && distance <= NEAR && (isTagVerb(verb.lemma) || distance === 1);
    return { speaker, hearer: hearer?.entity, verb: verb.lemma, word: verb.index, isFirm };
  }

  const pieces = grouped(quotations.keys(), (word) => quotations.get(word)).map((own): Piece => {
    const [first, last] = [at(own, 0), at(own, -1)];
    const { number, opener } = quotations.get(first)!;
    const isClosed = number !== stillOpen;
    return {
      start: first.start,
      end: last.end,
      quotation: number,
      word: first.index,
      words: own.slice(opener ? 1 : 0, isClosed ? -1 : undefined).map(({ lower }) => lower),
      lead: words[first.index - 1]?.lower,
      isCapitalised: /^\P{L}*\p{Lu}/u.test(text.slice(first.start, last.end)),
      isClosed,
      tag: tagBeside(own),
      pinned: pinned.get(number),
    };
  });
  const narration = words.filter((word) => !quotations.has(word)).map(({ lemma }) => lemma);
  return { index, startsParagraph, narration, pieces, people: people.sort((a, b) => a.word - b.word) };
}
