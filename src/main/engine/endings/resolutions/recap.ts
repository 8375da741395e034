/** A whole book, cut down to what fits one request. */
import type { Link } from "../../../../shared/endings";
import { at, best, grouped } from "../../../../shared/lists";
import type { Book, Scene } from "../../book";
import type { Embed } from "../../models";
import type { Sentence } from "../../reader";
import type { Author } from "../../writer";
import { weightsOf } from "../discourse";
import { mainPeopleIn } from "./loose-ends";
import { type Line, stakesIn } from "./stakes";

export interface Sources {
  book: Book;
  /** The genre and the tone. */
  note: string | undefined;
  /** What the writer has put in the bible about the main people. */
  facts: string[];
  synopsisOf: (scene: Scene) => string | undefined;
  embed: Embed | undefined;
  /** Of the last scene, or of all of a short story. */
  sentences: Sentence[];
  tree: Link[];
}

/** The most of a request that each part may take. The rest is for the loose ends and the asking. */
const SHARES = { facts: 0.08, scenes: 0.4, lately: 0.12, end: 0.12 };
/** The tree gives one sentence from each of this many stretches, if it has this many words. */
const LATELY = { stretches: 7, leastWords: 10 };
/** What a sentence gains by coming at the book's end, beside one at its start. */
const RECENT = 0.12;
/** In characters. */
const MOST_OF_SYNOPSIS = 500;

/** As many of the first items as fit. */
function fitting<Item>(author: Author, share: number, items: Item[], textOf: (item: Item) => string): Item[] {
  let room = share * author.room;
  const end = items.findIndex((item) => (room -= author.tokensIn(` ${textOf(item).trim()}`)) < 0);
  return end < 0 ? items : items.slice(0, end);
}

/**
 * A synopsis is worth more than any sentence. If not all fit, the first and the last three stay, and then every
 * eighth, every fourth and so on.
 */
function worthOfSynopsis(place: number, count: number): number {
  const back = count - place;
  return 2 + (place === 0 || back <= 3 ? count : back & -back);
}

async function linesOf({ book, synopsisOf, embed }: Sources): Promise<Line[]> {
  const scenes = book.scenes.filter(({ length }) => length > 0);
  const people = mainPeopleIn(book);
  const lines: Line[] = [];
  for (const [place, scene] of scenes.entries()) {
    const synopsis = synopsisOf(scene)?.slice(0, MOST_OF_SYNOPSIS);
    if (synopsis) lines.push({ text: synopsis, worth: worthOfSynopsis(place, scenes.length) });
    else if (embed && scene !== scenes.at(-1))
      for (const { text, worth } of await stakesIn(book, scene, people, embed))
        lines.push({ text, worth: worth + (RECENT * place) / scenes.length });
  }
  return lines;
}

function mainSentencesOf({ sentences, tree }: Sources): string[] {
  const weights = weightsOf(tree);
  const whole = [...sentences.keys()].filter((index) => at(sentences, index).words.length >= LATELY.leastWords);
  return grouped(whole, (index) => Math.floor((LATELY.stretches * index) / sentences.length)).map(
    (stretch) =>
      at(
        sentences,
        best(stretch, (index) => at(weights, index))!,
      ).text,
  );
}

const listed = (lines: string[]) => lines.map((line) => `- ${line.replace(/\s+/g, " ")}`).join("\n");

export async function recapOf(author: Author, sources: Sources): Promise<string> {
  const { book, note, facts } = sources;
  const { text, told, sentences } = book.scenes.findLast(({ length }) => length > 0)!;
  const lines = await linesOf(sources);
  const byWorth = lines.toSorted((a, b) => b.worth - a.worth);
  const kept = new Set(fitting(author, SHARES.scenes, byWorth, (line) => line.text));
  const lastThatFit = (share: number, items: string[]) => fitting(author, share, items.toReversed(), String).reverse();
  const pieces = sentences.map(({ start }, index) => text.slice(start, sentences[index + 1]?.start));
  const names = mainPeopleIn(book).map(({ name }) => name);

  const parts: [label: string, content: string | null | undefined][] = [
    ["Its kind: ", note],
    ["Its main people: ", names.join(", ")],
    ["The narrator, “I”, is ", told.person === "first" ? told.character : null],
    ["Known facts: ", fitting(author, SHARES.facts, facts, String).join(" ")],
    ["From the story so far, in order:\n", listed(lines.flatMap((line) => (kept.has(line) ? line.text : [])))],
    ["Lately:\n", listed(lastThatFit(SHARES.lately, mainSentencesOf(sources)))],
    ["It stops here:\n\n", lastThatFit(SHARES.end, pieces).join("")],
  ];
  const given = parts.flatMap(([label, content]) => (content ? label + content.trim() : []));
  return ["You are helping a novelist to plan the end of an unfinished book.", ...given].join("\n\n");
}
