/** How much a statement deserves a line, before the judge has seen it. About 1 for one that is sure to last. */
import { groupBy, sum } from "../../../../shared/lists";
import { file, type Member, numberOf } from "../../book";
import { lemmaOf, wordSet } from "../../reader";
import type { LastingStatement } from "./statements";

/**
 * What a statement keeps of its worth: as a character's word; said of "the old woman", in someone's first scene or in a
 * later one; and as a bare "Has a cousin".
 */
const KEPT = { hearsay: 0.92, introduced: 0.8, seldomCalled: 0.3, bare: 0.8 };
/** What it gains for a figure or a name in it, for each doubling of the times that it is told, and in a portrait. */
const GAINED = { figure: 0.3, name: 0.1, retold: 0.12, portrait: 0.3 };
/** A noun that means someone this often is hardly the reader's slip. */
const OFTEN_CALLED = 3;
/** A portrait has this many lasting statements within so many sentences of one. */
const PORTRAIT = { statements: 5, reach: 2 };

const SLIGHT = wordSet(`a an the is was has had been have of in on at to for with by from and or as his her their its
  he she it him them s very so too also still now quite rather own man woman such only just`);
const FIGURE = /\d|\b(ten|eleven|twelve|\w+teen|(twen|thir|for|fif|six|seven|eigh|nine)ty|feet|years)\b/;

/** The words that carry a line's meaning, in a form that "dies", "died" and "dead" share. */
export function contentOf({ text }: LastingStatement): string[] {
  const words = text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  const stemOf = (word: string) => (word === "dead" ? "die" : lemmaOf(lemmaOf(word, "NNS"), "VBD"));
  return [...new Set(words.filter((word) => !SLIGHT.has(word)).map(stemOf))];
}

const timesCalled = ({ nouns }: Member, noun: string) =>
  sum([...nouns].map(([text, count]) => (text.split(" ").at(-1) === noun ? count : 0)));

/** How far the reader can be trusted to have the right person. It gives a noun no chance of its own. */
function trustIn({ member, scene, mention, claimedBy, isBeforeNaming }: LastingStatement): number {
  const isCalled = mention.form === "noun" && member.isNamed && !isBeforeNaming;
  const isSeldom = isCalled && timesCalled(member, mention.word.lower) < OFTEN_CALLED;
  const isIntroduced = isSeldom && scene.place === Math.min(...member.appearances.keys());
  const called = isIntroduced ? KEPT.introduced : isSeldom ? KEPT.seldomCalled : 1;
  return Math.sqrt(mention.chance) * (claimedBy ? KEPT.hearsay : 1) * called;
}

export function worthsOf(statements: LastingStatement[]): Map<LastingStatement, number> {
  const bySentence = groupBy(statements, numberOf);
  const contents = new Map(statements.map((one) => [one, contentOf(one)]));
  const byWord = new Map<string, LastingStatement[]>();
  for (const [one, content] of contents) for (const word of content) file(byWord, `${one.field} ${word}`, one);

  function worthOf(one: LastingStatement): number {
    const content = contents.get(one)!;
    const near = Array.from({ length: 2 * PORTRAIT.reach + 1 }, (_, step) => numberOf(one) + step - PORTRAIT.reach);
    const portrait =
      sum(near.flatMap((number) => bySentence.get(number) ?? []).map(({ lasting }) => lasting)) - one.lasting;
    const retellings = content.map((word) =>
      Math.log2(new Set(byWord.get(`${one.field} ${word}`)!.map(numberOf)).size),
    );
    const gains = [
      GAINED.retold * Math.min(3, sum(retellings) / Math.max(1, content.length)),
      GAINED.portrait * Math.min(1, portrait / PORTRAIT.statements),
      one.field === "age" && FIGURE.test(one.text) ? GAINED.figure : 0,
      / \p{Lu}/u.test(one.text) ? GAINED.name : 0,
    ];
    const isBare = content.length === 1 && one.text.startsWith("Has ");
    return one.lasting ** 1.5 * trustIn(one) * (1 + sum(gains)) * (isBare ? KEPT.bare : 1);
  }
  return new Map(statements.map((one) => [one, worthOf(one)]));
}
