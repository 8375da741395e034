/** Chapters that are marked by heading styles. */
import { gist, isMatter, parseNumbered } from "../../../shared/chapter-names";
import { isUnnumbered } from "../../../shared/chapters";
import type { Paragraph } from "../paragraph";
import { setAside } from "./matter";
import { bylineName, commonest, isProse, LONGEST_HEADING, namesItself, share, wordsIn } from "./signs";

const headingsOf = (body: Paragraph[]) => body.filter(({ level, role }) => level && !role);

/** Some people set every chapter's heading in the Title style, and some set a long title as two paragraphs. */
export function sortTitles(body: Paragraph[]): void {
  const titles = body.filter(({ role }) => role === "title");
  const story = body.findIndex((each) => !each.role && isProse(each));
  const front = new Set(story < 0 ? body : body.slice(0, Math.max(0, story - 1)));
  const [title] = titles;
  for (const each of titles) {
    const isLate = each !== title && !front.has(each) && titles.length > 2;
    if (isLate || namesItself(each.text) === "chapter") Object.assign(each, { role: undefined, level: 1 });
    else if (each !== title) setAside([each]);
  }
}

/** The first headings may be the book's title, its subtitle and its byline. */
export function markTitleHeadings(body: Paragraph[], declared: string): void {
  let title = body.find(({ role }) => role === "title")?.text;
  // An e-book may repeat its title above each chapter.
  const repeats = body.filter(({ level, text }, at) => level && body[at + 1]?.level && gist(text) === gist(declared));
  if (repeats.length > 1) for (const repeat of repeats) repeat.role = "furniture";
  const headings = headingsOf(body);
  for (const [index, heading] of headings.slice(0, 5).entries()) {
    const [at, others] = [body.indexOf(heading), headings.slice(index + 1)];
    const level = heading.level!;
    const between = body.slice(at + 1, others[0] && body.indexOf(others[0]));
    const isBare = others[0] !== undefined && !between.some(isProse);
    const isAlone = others.every((other) => other.level! > level || (isBare && isMatter(other.text)));
    const word = namesItself(heading.text);
    if (word === "chapter" || (word && !(isAlone && at === 0)) || isUnnumbered(heading.text) || isMatter(heading.text))
      return;
    if ((parseNumbered(heading.text) && !isAlone) || wordsIn(body.slice(0, at).filter(({ role }) => !role)) > 100)
      return;

    const known = title ?? declared;
    const isKnown = gist(known) === gist(heading.text);
    const hasByline = bylineName(between[0]?.text ?? "") !== undefined;
    const standsApart = (isBare && (isAlone || others[0]!.level! <= level || isKnown)) || hasByline;
    if (title === undefined && (standsApart || (isAlone && (!known || isKnown || others.length > 0)))) {
      heading.role = "title";
      title = heading.text;
    } else if (standsApart || bylineName(heading.text) || (isKnown && isAlone)) setAside([heading]);
    else return;
  }
}

/** The level at which the chapters stand. Above it are parts, and below it scenes. */
function chapterLevel(headings: Paragraph[], body: Paragraph[]): number | undefined {
  const named = headings.filter(({ text }) => namesItself(text) === "chapter");
  if (named.length > 0) return commonest(named.map(({ level }) => level!));
  const plain = headings.filter(({ text }) => !namesItself(text) && !isMatter(text) && !isUnnumbered(text));
  const [top, next] = [...new Set((plain.length ? plain : headings).map(({ level }) => level!))].sort((a, b) => a - b);
  const [upper, lower] = [plain.filter(({ level }) => level === top), plain.filter(({ level }) => level === next)];
  const holdsChapters = lower.length > upper.length && wordsIn(body) / lower.length > 1500;
  const after = new Map(body.map((paragraph, index) => [paragraph, body[index + 1]]));
  return holdsChapters && upper.every((heading) => after.get(heading)?.level === next) ? next : top;
}

export function markStyledHeadings(body: Paragraph[], exact: boolean): void {
  const headings = headingsOf(body).filter(({ text }) => exact || text.length <= LONGEST_HEADING);
  const level = chapterLevel(headings, body) ?? 1;
  const isNumbered = share(headings, ({ text }) => parseNumbered(text)) >= 0.8;
  const deeper = headings.filter((heading) => heading.level! > level);
  // One subheading among dozens of chapters that have no numbers is a chapter set in the wrong style.
  const isSlip = deeper.length === 1 && headings.length > 30 && !isNumbered;

  for (const heading of headings) {
    const word = namesItself(heading.text);
    if (exact) heading.role = "chapter";
    else if (word) heading.role = word;
    // Among numbered chapters, words in quotation marks are a sign or a letter set large.
    else if (isNumbered && /^["“].*["”]$/s.test(heading.text)) continue;
    else if (heading.level === level || isUnnumbered(heading.text) || isMatter(heading.text)) heading.role = "chapter";
    else if (heading.level! < level) heading.role = "part";
    else heading.role = isSlip ? "chapter" : "scene";
  }
}
