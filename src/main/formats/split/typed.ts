/** Chapters that are marked only by what was typed, and how it looks. */
import { gist, isMatter, type Numbered, parseNumbered } from "../../../shared/chapter-names";
import { isUnnumbered } from "../../../shared/chapters";
import { grouped } from "../../../shared/lists";
import type { Paragraph } from "../paragraph";
import { Page } from "./page";
import {
  bylineName,
  couldBeHeading,
  endsSentence,
  isAll,
  isEndMark,
  isProse,
  isTitleCase,
  namesItself,
  share,
} from "./signs";

/** What a file is known to hold: a book, some part of one, or by its name one chapter. */
export type Extent = "book" | "some" | "chapter";

/** Lines such as "7", "Seven" or "VII. The Key", of one kind, that count upward. */
function numberedLines(page: Page): Paragraph[] {
  const numbers = new Map<Paragraph, Numbered>();
  for (const paragraph of page.free) {
    const numbered = parseNumbered(paragraph.text);
    if (!numbered || numbered.word) continue;
    if (!numbered.title || couldBeHeading(numbered.title) || page.displayOf(paragraph))
      numbers.set(paragraph, numbered);
  }
  // "One." may be somebody counting, and "1. Rope" a note to self.
  const isSpoken = (line: Paragraph) => !page.displayOf(line) && /\p{Ll}\.$|^\d.*\p{L}/u.test(line.text);
  const kinds = grouped([...numbers.keys()], (line) => {
    const { notation, title } = numbers.get(line)!;
    return `${notation} ${Boolean(title)} ${notation === "words" && endsSentence(line.text)}`;
  });
  const counting = kinds.map((lines) => {
    const headed = page.withText(lines, 1);
    const values = headed.map((line) => numbers.get(line)!.number);
    const isNear = (from?: number, to?: number) =>
      from !== undefined && to !== undefined && (to - from === 1 || to - from === 2);
    return headed.filter((_, at) =>
      [1, 2].some((by) => isNear(values[at - by], values[at]) || isNear(values[at], values[at + by])),
    );
  });
  const books = counting.filter((lines) => lines.length >= 2 && (page.openTheBook(lines) || !lines.some(isSpoken)));
  // A file that holds one chapter opens with its number.
  const isNumeral = (line: Paragraph) => numbers.get(line)?.title === "" && numbers.get(line)?.notation !== "words";
  // Numbered sections within chapters start again at 1, and chapters do not.
  const restarts = (lines: Paragraph[]) => Number(lines.filter((line) => numbers.get(line)!.number === 1).length > 1);
  return (
    books.sort((a, b) => restarts(a) - restarts(b) || b.length - a.length)[0] ?? page.body.slice(0, 1).filter(isNumeral)
  );
}

/** Short lines that stand out in the same way, or that the contents list names. */
function displayedLines(page: Page, listed: Set<string>, extent: Extent): Paragraph[] {
  const short = page.free.filter(({ text }) => !bylineName(text) && !isEndMark(text) && !namesItself(text));
  const named = page.withText(
    short.filter(({ text }) => listed.has(gist(text)) && !isMatter(text)),
    1,
  );
  if (named.length >= 2) return named;

  const lines = short.filter(({ text }) => couldBeHeading(text));
  const kinds = [
    ...grouped(lines.filter(page.displayOf), page.displayOf),
    lines.filter(({ newPage }) => newPage),
    lines.filter(({ text }) => isTitleCase(text) && !endsSentence(text) && !text.includes("\n")),
  ];
  const isMarked = (headings: Paragraph[]) =>
    share(headings, (line) => line.newPage || /bold|large/.test(page.displayOf(line))) > 0.5;
  const books = kinds
    .map((kind) => page.withText(kind, 15))
    .filter((headings) => headings.length >= 2 && page.openTheBook(headings))
    // A story's title and one sign within it are not two chapters.
    .filter((headings) => headings.length >= 3 || isMarked(headings) || headings[0] !== page.body[0]);
  return books.find(isMarked) ?? (extent === "book" ? books[0] : undefined) ?? [];
}

/** Typed headings among styled ones: those that lead into one, or fill a hole in their numbers. */
function amongStyled(page: Page, typed: Paragraph[], styled: Paragraph[]): Paragraph[] {
  const numberOf = ({ text }: Paragraph) => parseNumbered(text)?.number ?? NaN;
  const taken = new Set(styled.map(numberOf));
  const all = new Set([...typed, ...styled].map(numberOf));
  const fillsHole = (number: number) => !taken.has(number) && (all.has(number - 1) || all.has(number + 1));
  return typed.filter((line) => page.after(line)?.level || fillsHole(numberOf(line)));
}

export function markTypedHeadings(body: Paragraph[], listed: Set<string>, extent: Extent): void {
  const page = new Page(body);
  const styled = body.filter(({ role, text }) => role === "chapter" && !isMatter(text) && !isUnnumbered(text));
  const typed = page.free.filter(({ text }) => namesItself(text) === "chapter");
  let chapters = styled.length > 0 ? amongStyled(page, typed, styled) : typed;
  if (chapters.length + styled.length === 0) chapters = numberedLines(page);
  if (chapters.length + styled.length === 0) chapters = displayedLines(page, listed, extent);
  for (const chapter of chapters) chapter.role = "chapter";

  const hasChapters = chapters.length + styled.length > 0;
  for (const line of page.free) {
    if (line.role || (styled.length > chapters.length && !page.displayOf(line))) continue;
    if (namesItself(line.text) === "part") line.role = "part";
    else if (endsSentence(line.text) && !page.displayOf(line)) continue;
    else if (isUnnumbered(line.text) || (hasChapters && isMatter(line.text))) line.role = "chapter";
  }
}

/** In a file that is one chapter, a heading after the first starts another only if it says that it does. */
export function keepOneChapter(body: Paragraph[]): void {
  const story = body.findIndex((each) => !each.role && isProse(each));
  for (const line of story < 0 ? [] : body.slice(story)) {
    const isHeading = line.role === "chapter" || line.role === "part";
    if (!isHeading || namesItself(line.text) || isUnnumbered(line.text)) continue;
    line.role = line.level ? "scene" : undefined;
  }
}

/** Joins a heading that is only a number to the title on the next line. Returns the paragraphs that were used up. */
export function joinSubtitles(body: Paragraph[]): Set<Paragraph> {
  const page = new Page(body);
  const bare = body.filter(
    ({ role, text }) => (role === "chapter" || role === "part") && parseNumbered(text)?.title === "",
  );
  const isUnnamed = ({ text }: Paragraph) =>
    !isUnnumbered(text) && !namesItself(text) && parseNumbered(text)?.title !== "";
  const isStyled = (heading: Paragraph, next: Paragraph) =>
    next.role === "subtitle" ||
    (heading.role === "chapter" && next.level !== undefined && !/^scene\b/i.test(next.text));
  const isTyped = (next?: Paragraph) =>
    next && !next.role && couldBeHeading(next.text) && !isAll(next, "italic") && page.after(next) !== undefined;
  const mostHaveOne = share(bare, (heading) => isTyped(page.after(heading))) > 0.5;

  const used = new Set<Paragraph>();
  for (const heading of bare) {
    const next = page.after(heading);
    if (!next || !isUnnamed(next)) continue;
    const standsOut = page.displayOf(next) !== "" || (mostHaveOne && !heading.level);
    if (!isStyled(heading, next) && !(isTyped(next) && standsOut)) continue;
    heading.text += `\n${next.text}`;
    heading.runs = [...heading.runs, { text: "\n" }, ...next.runs];
    used.add(next);
  }
  return used;
}
