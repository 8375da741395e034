/** Finds what is in the file but not in the story: a publisher's wrapping, labelled details and the contents list. */
import { gist, isMatter, parseNumbered } from "../../../shared/chapter-names";
import { isUnnumbered } from "../../../shared/chapters";
import type { Paragraph } from "../paragraph";
import { isProse, namesItself } from "./signs";

export function setAside(paragraphs: Paragraph[], role: "matter" | "contents" = "matter"): void {
  for (const paragraph of paragraphs) Object.assign(paragraph, { role, level: undefined });
}

/** Project Gutenberg puts its own header and licence around a book. */
export function markWrapping(paragraphs: Paragraph[]): void {
  const at = (pattern: RegExp) => paragraphs.findIndex(({ text }) => pattern.test(text));
  const start = at(/^\*{3} ?START OF TH(E|IS) PROJECT GUTENBERG/i);
  const end = at(/^(\*{3} ?)?END OF (TH(E|IS) )?PROJECT GUTENBERG/i);
  setAside(paragraphs.slice(0, start + 1));
  if (end > start) setAside(paragraphs.slice(end));
}

const LABEL = /^(title|author|subtitle|year|date|genre|draft|word count):[ \t]+(.{1,200})$/gim;

/** Reads "Title: …" and "Author: …" at the head of a file. */
export function takeLabels(paragraphs: Paragraph[]): { title?: string; author?: string } {
  const end = paragraphs.findIndex((each) => !each.role && (namesItself(each.text) || each.text.length > 200));
  const head = paragraphs.slice(0, Math.min(40, end < 0 ? Infinity : end));
  const labelled = head.filter(({ text }) => text.search(LABEL) === 0);
  const matches = labelled.flatMap(({ text }) => [...text.matchAll(LABEL)]);
  const valueOf = (label: string) => matches.find((match) => match[1]!.toLowerCase() === label)?.[2];
  if (!valueOf("title")) return {};
  setAside(labelled);
  return { title: valueOf("title"), author: valueOf("author") };
}

/** What a contents entry shares with its heading: the number, or the words without the page number. */
function keysOf(line: string): string[] {
  const entry = line.replace(/(?<!^(chapter|part|book))[ .…·_]+(\d{1,4}|[ivx]+)$/i, "");
  const { word, number, title = entry } = parseNumbered(entry) ?? {};
  return [number === undefined ? "" : `${word === "part" ? "part" : "#"} ${number}`, gist(title)].filter(Boolean);
}

const isShort = ({ text }: Paragraph) => text.split("\n").every((line) => line.length <= 120);
const keysIn = ({ text }: Paragraph) => text.split("\n").flatMap(keysOf);

/**
 * Marks the contents list, which is a run of short lines that come again elsewhere.
 * @returns The gist of each title that it lists.
 */
export function markContents(paragraphs: Paragraph[]): Set<string> {
  const isHeading = ({ text, role }: Paragraph) => role !== "matter" && /^(table of )?contents[.:]?$/i.test(text);
  const heading = paragraphs.findIndex(isHeading);
  const counts = new Map<string, number>();
  for (const key of paragraphs.filter(isShort).flatMap(keysIn)) counts.set(key, (counts.get(key) ?? 0) + 1);
  const recurs = (paragraph: Paragraph) => keysIn(paragraph).some((key) => counts.get(key)! > 1);

  /** A list ends where an entry comes round again as a heading. */
  function listFrom(start: number): Paragraph[] {
    const list: Paragraph[] = [];
    const seen = new Set<string>();
    for (let index = start; index < paragraphs.length; index++) {
      const entry = paragraphs[index]!;
      const keys = keysIn(entry);
      // Chapter numbers may start again under each part.
      if (keys[0]?.startsWith("part ") && !seen.has(keys[0]))
        for (const key of seen) if (key[0] === "#") seen.delete(key);
      if (!isShort(entry) || entry.level || keys.some((key) => seen.has(key))) break;
      if (!recurs(entry) && (heading < 0 || (isProse(entry) && !parseNumbered(entry.text)))) break;
      for (const key of keys) seen.add(key);
      list.push(entry);
    }
    // A list may name chapters that are not in the file. One with story after it is the real heading.
    const isUnwritten = (entry: Paragraph, at: number) =>
      (namesItself(entry.text) === "chapter" || isUnnumbered(entry.text)) &&
      namesItself(paragraphs[start + at + 1]?.text ?? "");
    return list.slice(0, list.findLastIndex((entry, at) => recurs(entry) || isUnwritten(entry, at)) + 1);
  }

  if (heading >= 0) {
    setAside([paragraphs[heading]!, ...listFrom(heading + 1)], "contents");
  } else {
    // A numbered list within the first chapter is no list of the chapters.
    const opensChapter = (last?: Paragraph) =>
      last && (namesItself(last.text) === "chapter" || (last.level && parseNumbered(last.text)));
    const story = paragraphs.findIndex(
      (each, at) =>
        !each.role &&
        (!isShort(each) || (isProse(each) && !parseNumbered(each.text) && opensChapter(paragraphs[at - 1]))),
    );
    const head = paragraphs.slice(0, story < 0 ? 200 : Math.min(story, 200));
    const isList = (list: Paragraph[]) => {
      const lines = list.flatMap(({ text }) => text.split("\n"));
      const numbered = lines.filter((line) => parseNumbered(line) && namesItself(line) !== "part");
      return numbered.length >= 2 || (lines.length >= 3 && numbered.length === 0 && !list.some(isProse));
    };
    setAside(head.map((_, index) => listFrom(index)).find(isList) ?? [], "contents");
  }
  const entries = paragraphs.filter(({ role }) => role === "contents");
  return new Set(entries.flatMap(keysIn));
}

/** A dedication before the first chapter is a note, and so are acknowledgements after the last. */
export function markNotes(body: Paragraph[]): void {
  const headings = body.filter(({ role }) => role === "chapter" || role === "part");
  const isStory = ({ text }: Paragraph) => !isMatter(text);
  const [first, last] = [headings.findIndex(isStory), headings.findLastIndex(isStory)];
  if (first < 0) return;
  for (const heading of [...headings.slice(0, first), ...headings.slice(last + 1)]) heading.role = "note";
}
