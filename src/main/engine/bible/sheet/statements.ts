/** Every lasting thing that a book says of one member, whoever says it, before the judge has seen it. */
import { distinct } from "../../../../shared/lists";
import type { Field } from "../../../../shared/sheet";
import { type Book, type BookSentence, type Member, numberOf, type Statement } from "../../book";
import type { Embed, Judge } from "../../models";
import { childOf, isEvent, type Mention, type Word } from "../../reader";
import { gistOf, worded, type Wording } from "./lines";
import { type Proposal, proposalsAbout } from "./proposals";
import type { Sorted, Sorter } from "./sorter";
import { typedAbout } from "./typed";

/** Without the embedder the sorter is a little less sharp, and without the judge nothing is checked. */
export interface SheetModels {
  sorter: Sorter;
  embed: Embed | undefined;
  judge: Judge | undefined;
}

export interface LastingStatement extends BookSentence, Wording, Sorted {
  member: Member;
  /** The word that tells it, and all the sentence's words that the line is made of. */
  word: Word;
  words: Word[];
  /** The mention by which it is the member's. Its `chance` says how sure the reader is of that. */
  mention: Mention;
  /** Who says so, or null for the narrator. */
  claimedBy: string | null;
  /** What a strike of it is made from. */
  statement: Statement;
  isStruck: boolean;
}

/** What is less likely to last than the first is not worth embedding, and what is less than the second is dropped. */
const LEAST = { unembedded: 0.1, kept: 0.3 };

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
  return isShown && sorted.field !== "fate" && sorted.field !== "family" && !childOf(word, "aux");
}

function claimantAt(book: Book, { scene, sentence }: BookSentence, word: Word): string | null {
  const speech = sentence.speeches.find(({ start, end }) => start <= word.start && word.end <= end);
  if (speech) return book.who(scene, speech.speaker)?.phrase ?? "someone";
  const event = sentence.events.find(({ clause }) => clause === word);
  return event ? event.claimedBy : word.head ? claimantAt(book, { scene, sentence }, word.head) : null;
}

/** In reading order, with those that are struck, and none from a dream. */
export async function statementsAbout(
  { sorter, embed }: Omit<SheetModels, "judge">,
  book: Book,
  member: Member,
): Promise<LastingStatement[]> {
  const found: Omit<LastingStatement, "member" | "claimedBy" | "statement" | "isStruck">[] = typedAbout(book, member);
  for (const where of book.sentencesWith(member).filter(({ scene }) => scene.mode !== "dream")) {
    for (const mention of where.sentence.mentions.filter(({ entity }) => book.who(where.scene, entity) === member)) {
      for (const candidate of candidatesAt(sorter, book, member, where, mention)) {
        const { proposal, gist } = candidate;
        if (embed && !candidate.isEmbedded)
          Object.assign(candidate, { sorted: sorter.sort(gist, await embed(gist)), isEmbedded: true });
        if (candidate.sorted.lasting < LEAST.kept || isOneOccasion(candidate, where)) continue;
        const words = proposal.pieces.filter((piece) => typeof piece === "object");
        const wording = worded(book, member, where, mention, proposal);
        found.push({ ...where, ...wording, ...candidate.sorted, word: proposal.word, words, mention });
      }
    }
  }
  const statements = distinct(found, (one) => `${numberOf(one)} ${one.text}`).map((one) => {
    const statement = { sentence: one.sentence.index, word: one.word.lemma, key: `${one.field}|${one.text}` };
    // A strike of "green" or of "eyes" is one of "Has green eyes".
    const isStruck = [one.word, ...one.words].some(({ lemma }) =>
      book.strikes.has(member, one.scene, { ...statement, word: lemma }),
    );
    return { ...one, member, claimedBy: claimantAt(book, one, one.word), statement, isStruck };
  });
  return statements.sort((a, b) => numberOf(a) - numberOf(b));
}
