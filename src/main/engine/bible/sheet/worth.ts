/** How much a statement deserves a line, before the judge has seen it. The weights are trained: see models/sheets. */
import { at, groupBy, sum } from "../../../../shared/lists";
import { type Book, file, type Member, numberOf } from "../../book";
import { auxiliariesOf, chancesAmong, type Clues, flags, lemmaOf, pronounOf, roughly, wordSet } from "../../reader";
import type { Told } from "./statements";
import trained from "./worth.json";

/** Each is a chance: that a statement is true of its person; that it then belongs on a sheet; and that it then heads one. */
export type WorthWeights = Record<"true" | "kept" | "key", Clues>;

export interface Appraised {
  /** How likely it is to be true of the member, and not of someone else. */
  trust: number;
  /** If it is, how likely it is to belong on a sheet. */
  belongs: number;
  /** Its place in the queue for a sheet: about 1 for a good line, and up to 2 for what an author would note first. */
  worth: number;
}

/** A portrait's statements are within so many sentences of each other. */
const PORTRAIT = 2;

const SLIGHT = wordSet(`a an the is was has had been have of in on at to for with by from and or as his her their its
  he she it him them s very so too also still now quite rather own man woman such only just`);
const FIGURE = /\d|\b(ten|eleven|twelve|\w+teen|(twen|thir|for|fif|six|seven|eigh|nine)ty|feet|years)\b/;

/** The words that carry a line's meaning, in a form that "dies", "died" and "dead" share. */
export function contentOf({ text }: Pick<Told, "text">): string[] {
  const words = text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  const stemOf = (word: string) => (word === "dead" ? "die" : lemmaOf(lemmaOf(word, "NNS"), "VBD"));
  return [...new Set(words.filter((word) => !SLIGHT.has(word)).map(stemOf))];
}

export const logOdds = (chance: number) => Math.log((chance + 0.01) / (1.01 - chance));

const timesCalled = ({ nouns }: Member, noun: string) =>
  sum([...nouns].map(([text, count]) => (text.split(" ").at(-1) === noun ? count : 0)));

/** How the reader came to take the statement for the member's. */
function attribution(book: Book, { member, scene, sentence, mention, stranger }: Told): Clues {
  const { word, entity, quotation } = mention;
  const pronoun = pronounOf(word);
  const by = pronoun === "she" ? "he" : (pronoun ?? mention.form);
  const how = `${by} ${quotation ? "in speech" : "in narration"}`;
  const speech = sentence.speeches.find((one) => one.quotation === quotation);
  const earlier = scene.sentences.slice(Math.max(0, sentence.index - 10), sentence.index + 1).reverse();
  const named = earlier.findIndex(({ mentions }) => mentions.some((one) => book.names(scene, one, member)));
  const isGuess = by !== "name" && !(by === "I" && !quotation);
  return {
    [`doubt of ${by}`]: 1 - mention.chance,
    ...stranger,
    ...flags(
      how,
      isGuess && `${by}, named ${named < 0 ? "long ago" : `${roughly(named)} back`}`,
      member.isNamed && !entity.named && by !== "I" && `${by}, ${stranger ? "a stranger" : "an epithet"}`,
      by === "he" && pronoun !== member.pronoun && "another gender",
      by === "noun" && member.isNamed && `a noun used ${roughly(Math.min(10, timesCalled(member, word.lower)))} times`,
      speech && isGuess && `${by}, speaker ${speech.isTagged ? "tagged" : speech.isSure ? "sure" : "guessed"}`,
      member.kind === "character" ? !member.isNamed && "of someone unnamed" : `of a ${member.kind}`,
    ),
  };
}

function grammar({ sentence, word, way, field, text, lasting }: Told): Clues {
  const event = sentence.events.find(({ clause }) => clause === word || clause === word.head);
  const verb = event && (auxiliariesOf(event.clause)[0] ?? event.clause);
  const isSpoken = !sentence.narration.includes(word);
  const has = (...marks: string[]) => sentence.words.some(({ lower }) => marks.includes(lower));
  const content = contentOf({ text });
  return {
    lasting: way === "typed" ? 0 : logOdds(lasting),
    happens: word.happens / 100,
    ...flags(
      "any",
      way,
      field,
      `${way}, ${field}`,
      `${field}, ${isSpoken ? "spoken" : "narrated"}`,
      `${way}, as ${word.relation}`,
      `${way}, ${word.class}`,
      `${way}, ${roughly(content.length)} words`,
      event && `${event.status} clause`,
      verb && way !== "having" && `${verb.tag}, ${isSpoken ? "spoken" : "narrated"}`,
      has("?") && "a question",
      has("if", "unless") && "a condition",
      has("like", "seemed") && "a likeness",
      FIGURE.test(text) && `${field}, with a figure`,
      / \p{Lu}/u.test(text) && `${field}, with a name`,
      /\b(this|that|these|those|it|there|here|them|other|same)\b/i.test(text) && "leans on its context",
      /\b(not|never|no)\b/.test(text) && "denies",
    ),
  };
}

/** @param all Everything that is told of the member. */
export function cluesOf(book: Book, member: Member, all: Told[]): Clues[] {
  const bySentence = groupBy(all, numberOf);
  const contents = all.map(contentOf);
  const byWord = new Map<string, number[]>();
  all.forEach((one, index) => {
    for (const word of at(contents, index)) file(byWord, `${one.field} ${word}`, numberOf(one));
  });
  const retold = new Map([...byWord].map(([word, numbers]) => [word, Math.log(new Set(numbers).size)]));
  const entrance = Math.min(...member.appearances.keys());
  return all.map((one, index) => {
    const near = Array.from({ length: 2 * PORTRAIT + 1 }, (_, step) => numberOf(one) + step - PORTRAIT);
    const portrait = sum(near.flatMap((number) => bySentence.get(number) ?? []).map(({ lasting }) => lasting));
    const retellings = at(contents, index).map((word) => retold.get(`${one.field} ${word}`)!);
    const whose = one.stranger ? "a stranger's" : "their";
    const again = retellings.length > 0 ? Math.min(...retellings) : 0;
    return {
      ...attribution(book, one),
      ...grammar(one),
      retold: again,
      [`retold, ${one.field}`]: again,
      "partly retold": sum(retellings) / Math.max(1, retellings.length),
      [`${whose} portrait`]: Math.log1p(Math.max(0, portrait - one.lasting)),
      ...flags(one.scene.place === entrance && `${whose} first scene`, one.stranger && `a stranger's ${one.field}`),
    };
  });
}

export function appraised(clues: Clues, weights: WorthWeights = trained): Appraised {
  const chanceOf = (part: keyof WorthWeights) => at(chancesAmong(weights[part], [{ clues }]), 0);
  const trust = chanceOf("true");
  const belongs = chanceOf("kept");
  // The judge may yet clear a doubt of whose it is, so that counts for less.
  return { trust, belongs, worth: Math.sqrt(trust) * belongs * (1 + chanceOf("key")) };
}
