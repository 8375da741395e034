/** A proposal in words, with its people named. */
import type { Book, BookSentence, Member } from "../../book";
import { type Entity, type Mention, pronounOf, type Sentence, type Word } from "../../reader";
import { capitalised } from "../wording";
import { ARTICLE } from "./nouns";
import type { Piece } from "./predicates";
import type { Proposal } from "./proposals";

export interface Wording {
  /** As a sheet shows it: "Has blue eyes". */
  text: string;
  /** As a sentence: "Ana has blue eyes." */
  claim: string;
}

const FORMS: Record<string, Record<Case, string>> = {
  he: { subject: "he", object: "him", possessive: "his", reflexive: "himself" },
  she: { subject: "she", object: "her", possessive: "her", reflexive: "herself" },
  it: { subject: "it", object: "it", possessive: "its", reflexive: "itself" },
  they: { subject: "they", object: "them", possessive: "their", reflexive: "themself" },
};
const UNCONTRACTED: Record<string, string> = { "n't": "not", "'ve": "have" };

type Case = "subject" | "object" | "possessive" | "reflexive";

function caseOf({ lower, relation, tag }: Word): Case {
  if (/sel(f|ves)$/.test(lower)) return "reflexive";
  if (tag === "PRP$" || relation === "nmod:poss") return "possessive";
  return relation.startsWith("nsubj") ? "subject" : "object";
}

export const inCase = (name: string, word: Word) => (caseOf(word) === "possessive" ? `${name}’s` : name);

/** The pieces, with the sentence's own hyphens and commas between those that stand together in it. */
function joined(pieces: Piece[], sentence: string, wordFor: (word: Word) => string): string {
  const text = pieces.map((piece, place) => {
    if (typeof piece === "string") return piece === "," ? piece : ` ${piece}`;
    const before = pieces[place - 1];
    const between = typeof before === "object" && before.end <= piece.start && sentence.slice(before.end, piece.start);
    const isKept = between !== false && /^(-?|,\s+|-\s+)$/.test(between) && !UNCONTRACTED[piece.lower];
    return (isKept ? between.replace(/\s+/, " ") : " ") + wordFor(piece);
  });
  return text
    .join("")
    .replace(/ a\(n\) (?=[aeio]|u(?![nst][aeiou])|un[^i]|ho(?:ur|nest|nou?r))(?!one|eu)/gi, " an ")
    .replaceAll(ARTICLE, "a")
    .replace(/\bcan not\b/, "cannot")
    .trim();
}

function asWritten(word: Word, { text }: Sentence): string {
  const isOpening = word.class !== "PROPN" && word.text !== "I" && !/\p{L}/u.test(text.slice(0, word.start));
  return UNCONTRACTED[word.lower] ?? (isOpening ? word.lower : text.slice(word.start, word.end));
}

/** Whom a word of a proposal stands for, if it is one that a line words anew. */
function meantBy(word: Word, { way }: Proposal, self: Mention, { mentions }: Sentence): Entity | undefined {
  if (word === self.word && way === "clause") return self.entity;
  const entity = pronounOf(word) && mentions.find((one) => one.word === word)?.entity;
  return entity?.kind === "character" || entity?.id === self.entity.id ? entity : undefined;
}

/** A proposal as the sorter reads it, which is the same whoever it is about: "she is Tom’s sister", "it is red". */
export function gistOf(proposal: Proposal, self: Mention, sentence: Sentence, isPerson: boolean): string {
  const pronoun = isPerson ? "she" : "it";
  const gist = joined(proposal.pieces, sentence.text, (word) => {
    const meant = meantBy(word, proposal, self, sentence);
    if (meant?.id === self.entity.id) return FORMS[pronoun]![caseOf(word)];
    return meant && caseOf(word) !== "reflexive" ? inCase("Tom", word) : asWritten(word, sentence);
  });
  return proposal.way === "clause" ? gist : `${pronoun} ${gist}`;
}

export function worded(book: Book, member: Member, where: BookSentence, self: Mention, proposal: Proposal): Wording {
  const { scene, sentence } = where;
  const memberAt = (word: Word) => {
    const meant = meantBy(word, proposal, self, sentence);
    return meant?.id === self.entity.id ? member : book.who(scene, meant);
  };
  /** @param named The one word for the member that is to be their name. */
  const inWords = (named?: Piece) =>
    joined(proposal.pieces, sentence.text, (word) => {
      const meant = memberAt(word);
      if (meant === member && word !== named) return FORMS[member.pronoun]![caseOf(word)];
      return meant && caseOf(word) !== "reflexive" ? inCase(meant.phrase, word) : asWritten(word, sentence);
    });
  const first = proposal.pieces.find((piece) => typeof piece === "object" && memberAt(piece) === member);
  const claim = proposal.way === "clause" ? inWords(first) : `${member.phrase} ${inWords()}`;
  return { text: capitalised(inWords()), claim: `${capitalised(claim)}.` };
}
