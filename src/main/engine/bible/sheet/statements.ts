/** Every lasting thing that a book says of one member, whoever says it, before the judge has seen it. */
import { distinct } from "../../../../shared/lists";
import { type Book, type BookSentence, type Member, numberOf, type Statement } from "../../book";
import type { Embed, Judge } from "../../models";
import { childOf, isEvent, type Mention, type Word } from "../../reader";
import { isOutlived } from "../notable";
import { gistOf, worded, type Wording } from "./lines";
import { type Proposal, proposalsAbout, type Way } from "./proposals";
import type { Sorted, Sorter } from "./sorter";
import { type Mentioned, strangersLike } from "./strangers";
import { typedAbout } from "./typed";
import { type Appraised, appraised, cluesOf } from "./worth";

/** Without the embedder the sorter is a little less sharp, and without the judge nothing is checked. */
export interface SheetModels {
  sorter: Sorter;
  embed: Embed | undefined;
  judge: Judge | undefined;
}

export interface Told extends Mentioned, Wording, Sorted {
  member: Member;
  way: Way;
  /** The word that tells it, and all the sentence's words that the line is made of. */
  word: Word;
  words: Word[];
  /** Who says so, or null for the narrator. */
  claimedBy: string | null;
  /** What a strike of it is made from. */
  statement: Statement;
  isStruck: boolean;
  /** The line as the sorter read it. A typed fact has none. */
  gist?: string;
}

export type LastingStatement = Told & Appraised;

/** What is less likely to last than the first is not worth embedding, and what is less than the second is dropped. */
const LEAST = { unembedded: 0.06, kept: 0.2 };

/** Where the parser has run two clauses together. */
const STUTTER = /^(Is|Was) (is|was)\b/;

interface Candidate {
  proposal: Proposal;
  gist: string;
  sorted: Sorted;
  isEmbedded: boolean;
}

/** By mention, so that an edit costs only its scene. The first is for a person, and the second for anything else. */
const CANDIDATES = [new WeakMap<Mention, Candidate[]>(), new WeakMap<Mention, Candidate[]>()] as const;

function candidatesAt(sorter: Sorter, book: Book, member: Member, { sentence }: BookSentence, mention: Mention) {
  const isPerson = member.kind === "character";
  const known = CANDIDATES[isPerson ? 0 : 1];
  const candidates =
    known.get(mention) ??
    proposalsAbout(mention, sentence, book.lexicon).flatMap((proposal): Candidate[] => {
      const gist = gistOf(proposal, mention, sentence, isPerson);
      const sorted = sorter.sort(gist);
      return sorted.lasting >= LEAST.unembedded ? [{ proposal, gist, sorted, isEmbedded: false }] : [];
    });
  known.set(mention, candidates);
  return candidates;
}

/** "Drinks two cups of coffee" reads as a habit, but the reader can tell that it is something that happens. */
function isOneOccasion({ proposal: { word }, sorted }: Candidate, { sentence }: BookSentence): boolean {
  const isShown = word.class === "VERB" && isEvent(word) && sentence.narration.includes(word);
  const isPast = sorted.field === "origin" && childOf(word, "aux:pass") !== undefined;
  return isShown && sorted.field !== "fate" && sorted.field !== "family" && !childOf(word, "aux") && !isPast;
}

/** "Dies" and "limps" are whole. "Lives", "wants to be" and half of "bull’s-eye" have lost what completed them. */
function isCutOff({ proposal: { pieces, word }, sorted: { field } }: Candidate, { sentence }: BookSentence): boolean {
  const last = pieces.at(-1);
  if (typeof last === "object" && /^(['’]s)?-\p{L}/u.test(sentence.text.slice(last.end))) return true;
  const isBareVerb = word.class === "VERB" && pieces.length === 1;
  return isBareVerb ? !/^(fate|habits|looks|skills)$/.test(field) : typeof last === "object" && last.lemma === "be";
}

function claimantAt(book: Book, { scene, sentence }: BookSentence, word: Word): string | null {
  const speech = sentence.speeches.find(({ start, end }) => start <= word.start && word.end <= end);
  if (speech) return book.who(scene, speech.speaker)?.phrase ?? "someone";
  const event = sentence.events.find(({ clause }) => clause === word);
  return event ? event.claimedBy : word.head ? claimantAt(book, { scene, sentence }, word.head) : null;
}

type Found = Omit<Told, "member" | "claimedBy" | "statement" | "isStruck">;

function completed(book: Book, member: Member, found: Found): Told {
  const { scene, sentence, word, words, field, text } = found;
  const statement = { sentence: sentence.index, word: word.lemma, key: `${field}|${text}` };
  // A strike of "green" or of "eyes" is one of "Has green eyes".
  const isStruck = [word, ...words].some(({ lemma }) => book.strikes.has(member, scene, { ...statement, word: lemma }));
  return { ...found, member, claimedBy: claimantAt(book, found, word), statement, isStruck };
}

/** What is said at some mentions, taken as the member's. */
async function statementsAt(
  { sorter, embed }: Omit<SheetModels, "judge">,
  book: Book,
  member: Member,
  mentions: Mentioned[],
): Promise<Told[]> {
  const found: Told[] = [];
  for (const where of mentions) {
    for (const candidate of candidatesAt(sorter, book, member, where, where.mention)) {
      const { proposal, gist } = candidate;
      if (embed && !candidate.isEmbedded)
        Object.assign(candidate, { sorted: sorter.sort(gist, await embed(gist)), isEmbedded: true });
      if (candidate.sorted.lasting < LEAST.kept || isOneOccasion(candidate, where) || isCutOff(candidate, where))
        continue;
      const words = proposal.pieces.filter((piece) => typeof piece === "object");
      const wording = worded(book, member, where, where.mention, proposal);
      if (STUTTER.test(wording.text)) continue;
      const { word, way } = proposal;
      found.push(completed(book, member, { ...where, ...wording, ...candidate.sorted, way, gist, word, words }));
    }
  }
  return found;
}

/** In reading order, with those that are struck, and none from a dream. */
export async function toldOf(models: Omit<SheetModels, "judge">, book: Book, member: Member): Promise<Told[]> {
  const mentions = book
    .sentencesWith(member)
    .filter(({ scene }) => scene.mode !== "dream")
    .flatMap(({ scene, sentence }) =>
      sentence.mentions
        .filter(({ entity }) => book.who(scene, entity) === member)
        .map((mention) => ({ scene, sentence, mention })),
    );
  const proposed = await statementsAt(models, book, member, [...mentions, ...strangersLike(book, member)]);
  // "Is forty-one" makes "Is 41 years old" needless.
  const ages = new Set(
    proposed.flatMap(({ field, lasting, words }) => (field === "age" && lasting > 0.8 ? words : [])),
  );
  const typed = typedAbout(book, member).filter(({ field, word }) => field !== "age" || !ages.has(word));
  const all = [...typed.map((one) => completed(book, member, one)), ...proposed];
  const isAnothers = (one: Told) =>
    one.field === "fate" && one.mention.form !== "name" && isOutlived(book, member, numberOf(one));
  return distinct(all, (one) => `${numberOf(one)} ${one.text}`)
    .filter((one) => !isAnothers(one))
    .sort((a, b) => numberOf(a) - numberOf(b));
}

/** The same, each with how far it can be trusted and what it is worth. */
export async function appraisedAbout(
  models: Omit<SheetModels, "judge">,
  book: Book,
  member: Member,
): Promise<LastingStatement[]> {
  const told = await toldOf(models, book, member);
  return cluesOf(book, member, told).map((clues, index) => ({ ...told[index]!, ...appraised(clues) }));
}

/** The same, without what is said of a stranger who is more likely someone else. */
export const statementsAbout: typeof appraisedAbout = async (...asked) =>
  (await appraisedAbout(...asked)).filter(({ stranger, trust }) => !stranger || trust >= 0.5);
