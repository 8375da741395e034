/** All that a sentence's grammar says of one mention. Most of it is of the moment: `sorter.ts` picks what lasts. */
import type { Lexicon } from "../../commonsense";
import {
  childOf,
  childrenOf,
  type Event,
  inSlot,
  markerOf,
  type Mention,
  type Sentence,
  subjectIn,
  type Word,
} from "../../reader";
import { article, describing, havingOf, titleOf } from "./nouns";
import { isSetOff, phraseAt } from "./phrases";
import { complementOf, type Piece, verbGroupOf } from "./predicates";

/** The grammar that a proposal comes by. The book's typed facts join them as "typed". */
export type Way = "verb" | "copula" | "with" | "adjective" | "clause" | "having" | "noun" | "title" | "loose" | "typed";

export interface Proposal {
  way: Way;
  /** What would follow the name: "has blue eyes". Or, for a "clause", all of it: "her father was a pilot". */
  pieces: Piece[];
  /** The word that tells it. */
  word: Word;
}

const isWith = (word: Word) => /^(nmod|obl)$/.test(word.relation) && markerOf(word) === "with";
const isNoun = (word: Word) => /^(NOUN|PROPN)$/.test(word.class);

/** The members of a list, which the parser may chain or hang on the first. */
function listed(first: Word): Word[] {
  const isItem = (one: Word) => !subjectIn(one) && !childOf(one, "cop") && !/^VB[DZP]?$/.test(one.tag);
  return [first, ...childrenOf(first, "conj", "appos").filter(isItem).flatMap(listed)];
}

/**
 * The reader takes "can swim", "would sit for hours" and "it was no secret that she drank" for unreal. They may last all
 * the same, so they are left to the judge.
 */
function isTold({ status, clause }: Event, { words }: Sentence): boolean {
  if (clause.relation === "xcomp" || childOf(clause, "ccomp")) return false;
  if (markerOf(clause) && !/^(that|because|since|though|although|as|when|while|for|after)$/.test(markerOf(clause)))
    return false;
  const verb = childOf(clause, "aux", "aux:pass", "cop") ?? clause;
  const isGeneral = /^(can|could|would)$/.test(verb.lemma) || /^VB[DZP]$/.test(verb.tag);
  return status !== "unreal" || (isGeneral && !words.some(({ lower }) => lower === "?" || lower === "if"));
}

class Proposer {
  private readonly words: Word[];
  private readonly events: Event[];

  constructor(
    private readonly sentence: Sentence,
    private readonly lexicon: Lexicon,
  ) {
    this.words = sentence.words;
    this.events = sentence.events.filter((event) => isTold(event, sentence));
  }

  /** The clauses of which a word is the grammatical subject, stated or understood. */
  clausesOf(word: Word): Event[] {
    return this.events.filter((event) => {
      const isPassive =
        childOf(event.clause, "aux:pass") ??
        (event.clause.tag === "VBN" && inSlot(event, "subject").every(({ word }) => markerOf(word) === "by"));
      return inSlot(event, isPassive ? "object" : "subject").some((one) => one.word === word);
    });
  }

  /** The nouns that stand for the same as a word: "Ana, the pilot", "Ana was a pilot". */
  equalsOf(word: Word): Word[] {
    const predicates = this.clausesOf(word).filter(({ verb, status }) => verb === "be" && status !== "negated");
    const isPredicate = childOf(word, "cop") && this.events.some((one) => one.clause === word && one.status === "true");
    return [
      ...childrenOf(word, "appos"),
      ...(word.relation === "appos" ? [word.head!] : []),
      ...(isPredicate && !markerOf(word) ? childrenOf(word, "nsubj") : []),
      ...predicates.map(({ clause }) => clause).filter((one) => !markerOf(one)),
    ].filter(isNoun);
  }

  /** "Is tall and thin", "lives in Leeds", and for "had red hair and a limp", one for each. */
  predicates({ clause, verb }: Event): Proposal[] {
    const verbs = verbGroupOf(clause, this.sentence);
    if (!verbs) return [];
    const isCopular = childOf(clause, "cop") !== undefined;
    const object = /^(have|wear)$/.test(verb) ? childOf(clause, "obj") : undefined;
    const list = isCopular || object ? listed(object ?? clause) : [];
    const apart = list.slice(1).filter((one) => isSetOff(one, this.words) || isNoun(one));
    const omit = (part: Word) => apart.includes(part) || (isCopular && isNoun(clause) && isWith(part));
    return [clause, ...apart].flatMap((word) => {
      const rest = complementOf(clause, word, this.words, omit);
      const opening = word !== clause && isCopular && isWith(word) ? undefined : verbs;
      const way = isCopular ? "copula" : "verb";
      return opening ? [{ way, pieces: [...opening, ...rest], word: word === clause ? (object ?? word) : word }] : [];
    });
  }

  /** "A man with one eye and a limp". */
  withs(word: Word): Proposal[] {
    const items = listed(word)
      .flatMap((one) => one.children.filter(isWith))
      .flatMap(listed);
    const isOutside = (item: Word) => (part: Word) =>
      items.includes(part) || (part.head === item && /^(case|cc)$/.test(part.relation));
    return items.map((item) => ({
      way: "with",
      pieces: ["has", ...phraseAt(item, this.words, isOutside(item))],
      word: item,
    }));
  }

  /** "Ana, small and dark, came in", "old Mr. Hale". */
  adjectives(word: Word): Proposal[] {
    const isLoose = (one: Word) => word.class !== "NOUN" || one.index > word.index;
    return childrenOf(word, "amod", "appos", "acl")
      .filter((one) => one.class === "ADJ" && isLoose(one) && !childOf(one, "cop"))
      .filter((one) => one.index === 0 || one.text === one.lower)
      .map((one) => ({ way: "adjective", pieces: ["is", ...phraseAt(one, this.words)], word: one }));
  }

  /** A clause as it stands, for what is done to someone, or is so of something of theirs. */
  whole({ clause }: Event, self: Word): Proposal[] {
    const subject = subjectIn(clause);
    if (!subject || subject.tag.startsWith("W") || subject.index > clause.index) return [];
    // With a name for its "I", "I have" would not agree.
    if (subject.class === "PRON" && (childOf(clause, "aux", "cop") ?? clause).tag === "VBP") return [];
    const isOwnPart = (part: Word) => part.head === self && (part.relation !== "case" || part.tag === "POS");
    const before = phraseAt(subject, this.words, (part) => isOwnPart(part) || part.relation === "acl:relcl");
    const isOutside = (part: Word) => isOwnPart(part) || (part.head === clause && part.index <= subject.index);
    const pieces = [...before, ...phraseAt(clause, this.words, isOutside)];
    return pieces.includes(self) ? [{ way: "clause", pieces, word: clause }] : [];
  }

  /** "Her green eyes", "her eyes were green", "her father was a pilot", "a shell took off his leg". */
  possessed(noun: Word, owner: Word): Proposal[] {
    const having = havingOf(noun, owner, this.words);
    const said = this.clausesOf(noun).flatMap((event): Proposal[] => {
      const { clause, status } = event;
      const adjectives = listed(clause);
      const isPlain = adjectives.every((one) => one.class === "ADJ" && !childOf(one, "obl", "advcl", "xcomp"));
      if (!isPlain || status !== "true" || noun.kind === "person") return this.whole(event, owner);
      const omit = (part: Word) => adjectives.includes(part);
      const all = adjectives.flatMap((one, place) => [
        ...(place > 0 ? [","] : []),
        ...complementOf(clause, one, this.words, omit),
      ]);
      return [{ way: "copula", pieces: ["has", ...article(noun, this.lexicon), ...all, ...having], word: clause }];
    });
    const done = this.events.filter(({ clause }) => noun.relation === "obj" && noun.head === clause);
    return [
      { way: "having", pieces: ["has", ...article(noun, this.lexicon), ...having], word: noun },
      ...said,
      ...done.flatMap((event) => this.whole(event, owner)),
    ];
  }

  /** The parser often hangs "a widow of forty" on the wrong word, so any such aside is proposed of a subject beside it. */
  asides(subject: Word, selves: Word[]): Proposal[] {
    const isAside = ({ word, form, entity, quotation }: Mention) =>
      form === "noun" &&
      !entity.named &&
      word.tag === "NN" &&
      /^(person|animal)$/.test(word.kind) &&
      !selves.includes(word) &&
      !subjectIn(word) &&
      !childOf(word, "nmod:poss") &&
      !/^(nsubj|i?obj|nmod:poss|vocative)/.test(word.relation) &&
      (markerOf(word) === "as" || (!markerOf(word) && childOf(word, "det") !== undefined)) &&
      quotation === this.sentence.mentions.find((one) => one.word === subject)?.quotation;
    return (subject.relation.startsWith("nsubj") ? this.sentence.mentions.filter(isAside) : [])
      .flatMap(({ word }) => [...describing(word, false, this.words), ...this.withs(word)])
      .map((proposal) => ({ ...proposal, way: "loose" }));
  }

  about(mention: Mention): Proposal[] {
    const { word } = mention;
    const isOf = word.relation === "nmod" && markerOf(word) === "of" && childOf(word.head!, "det")?.lower === "the";
    const owned = word.relation === "nmod:poss" || (isOf && !childOf(word.head!, "cop")) ? word.head : undefined;
    const selves = [word, ...this.equalsOf(word)];
    const done = this.events.filter(({ clause }) => /^i?obj$/.test(word.relation) && word.head === clause);
    return [
      ...selves.flatMap((self) => [
        ...this.clausesOf(self).flatMap((event) => this.predicates(event)),
        ...this.withs(self),
        ...this.adjectives(self),
        ...(childOf(self, "cop") ? [] : describing(self, self === word, this.words)),
      ]),
      ...this.asides(word, selves),
      ...titleOf(mention, this.words),
      ...(owned?.class === "NOUN" ? this.possessed(owned, word) : []),
      ...done.flatMap((event) => this.whole(event, word)),
    ];
  }
}

export const proposalsAbout = (mention: Mention, sentence: Sentence, lexicon: Lexicon): Proposal[] =>
  new Proposer(sentence, lexicon).about(mention);
