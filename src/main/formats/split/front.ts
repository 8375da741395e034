/** What comes before the story, and the title and the author in it. */
import { gist, isMatter } from "../../../shared/chapter-names";
import { countWords } from "../../../shared/words";
import type { Paragraph } from "../paragraph";
import type { Transcript } from "../transcript";
import { realAuthor, realTitle } from "../placeholders";
import { setAside } from "./matter";
import { bylineName, couldBeHeading, isAll, isCapitals, isProse, isTitleCase, wordsIn } from "./signs";

const CONTACT = /\S@\S+\.\w|\d words\b|\bword count\b|^\W*(tel|phone|mobile)\b|^[+(]?\d[\d ().-]{7,}$/im;
const IMPRINT =
  /©|\b(copyright|all rights reserved|isbn|published|work of fiction|produced by|gutenberg|transcriber)\b/i;

const isStory = ({ role }: Paragraph) => role === undefined || ["quote", "break", "pause", "scene"].includes(role);

/** Where the story starts in a file with chapters: at the first, or at untitled prose just before it. */
function startBefore(front: Paragraph[]): number {
  const isOpening = (each: Paragraph) =>
    isStory(each) && !each.centred && !IMPRINT.test(each.text) && !CONTACT.test(each.text) && !bylineName(each.text);
  // A page in, a centred line or the word "published" is part of a story.
  let [from, words] = [0, 0];
  for (const [at, each] of front.entries()) {
    if (isOpening(each) || each.role === "break" || (words > 300 && isStory(each))) words += countWords(each.text);
    else [from, words] = [at + 1, 0];
  }
  const start = front.findIndex(
    (each, index) => index >= from && !each.role && isProse(each) && !isAll(each, "italic"),
  );
  const isPreface = front.some(({ role }) => role === "note");
  return start >= 0 && !isPreface && wordsIn(front.slice(start)) >= 50 ? start : front.length;
}

/** Where it starts in a file without: after the title, the byline and the contact block, if it has any of them. */
function startOf(paragraphs: Paragraph[], hasTitle: boolean): number {
  const isLong = ({ text }: Paragraph) => text.split("\n").some((line) => countWords(line) > 12);
  const long = paragraphs.findIndex((each) => isStory(each) && isLong(each));
  const head = paragraphs.slice(0, Math.min(25, long < 0 ? paragraphs.length - 1 : long));
  const hasByline = ({ text }: Paragraph) => !text.endsWith(".") && text.split("\n").some(bylineName);
  const signed = head.findLastIndex((each) => each.role === "title" || each.role === "subtitle" || hasByline(each));
  if (signed >= 0) return signed + 1;
  const contact = head.findLastIndex(({ text }) => CONTACT.test(text) && !/[.!?”"]$/.test(text));
  if (contact >= 0) return contact + (head[contact + 1] && couldBeHeading(head[contact + 1]!.text) ? 2 : 1);

  const [first] = head;
  if (hasTitle || !first || first.role || first.text.includes("\n") || !couldBeHeading(first.text)) return 0;
  return Number(first.centred || isAll(first, "bold") || isTitleCase(first.text) || (paragraphs[1]?.gap ?? 0) > 0);
}

/** The likeliest title among the lines of a title page. */
function titleAmong(front: Paragraph[]): string | undefined {
  const lines = front
    .filter(({ role }) => role !== "contents" && role !== "note")
    .flatMap((paragraph) => paragraph.text.split("\n").map((text) => ({ ...paragraph, text })));
  const contact = lines.findLastIndex(({ text }) => CONTACT.test(text));
  const isTitle = ({ text }: Paragraph) =>
    (couldBeHeading(text) || (text.length < 80 && isTitleCase(text) && !/^(for|to) /i.test(text))) &&
    !(CONTACT.test(text) || IMPRINT.test(text) || bylineName(text) || isMatter(text)) &&
    !/^(by|an? (novel|novella|story|memoir|short story)|\[.*\]|(for|to) \S+|\w+ draft)$/i.test(text);
  const fit = lines.filter(isTitle);
  const [largest, second] = [...fit].sort((a, b) => (b.size ?? 0) - (a.size ?? 0));
  if (largest?.size && second?.size && largest.size > second.size) return largest.text;
  const byline = lines.findIndex(({ text }) => bylineName(text) || /^by$/i.test(text));
  const centred = fit.find((line) => line.centred);
  const belowContact =
    contact < 0
      ? undefined
      : (lines.slice(0, Math.max(0, byline)).findLast(isTitle) ?? lines.slice(contact).find(isTitle));
  return (centred ?? belowContact ?? fit[0])?.text;
}

/** Sets the front matter aside, and reads the title and the author, which are "" where the file has none. */
export function takeFront(
  paragraphs: Paragraph[],
  { title: declared, author: credited, properties, exact }: Transcript,
): { title: string; author: string } {
  const styled = paragraphs.find(({ role }) => role === "title");
  const first = paragraphs.findIndex(({ role }) => role === "part" || role === "chapter");
  const start = exact
    ? paragraphs.findIndex(({ role }) => role !== "title" && role !== "matter")
    : first < 0
      ? startOf(paragraphs, Boolean(styled || declared))
      : startBefore(paragraphs.slice(0, first));
  const front = paragraphs.slice(0, Math.max(0, start));
  const title = declared || styled?.text || titleAmong(front) || realTitle(properties.title);
  const lines = front.flatMap(({ text }) => text.split("\n"));
  const by = lines.findIndex((line) => /^by$/i.test(line));
  const byline = lines.map(bylineName).find(Boolean) ?? (by < 0 ? undefined : lines[by + 1]);
  const author = credited || byline || (exact ? properties.author : realAuthor(properties.author));

  const note = front.findIndex(({ role }) => role === "note");
  setAside(front.slice(0, note < 0 ? undefined : note).filter(({ role }) => role !== "contents"));
  if (styled) setAside([styled]);
  for (const each of styled ? [styled, ...front] : front) {
    const said = [gist(title), gist(`by ${author}`), gist(author), gist(`${title} by ${author}`)];
    if (each.role === "matter" && said.includes(gist(each.text))) each.role = "furniture";
  }
  const wellCased = isCapitals(title) && gist(properties.title) === gist(title) ? properties.title : title;
  return { title: wellCased.replaceAll("\n", " "), author };
}
