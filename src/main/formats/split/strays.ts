/** Headings that divide nothing, and so must not set the level at which the chapters are looked for. */
import { isMatter, parseNumbered } from "../../../shared/chapter-names";
import { isUnnumbered } from "../../../shared/chapters";
import type { Paragraph } from "../paragraph";
import { commonest, isEndMark, isProse } from "./signs";

function asText(heading: Paragraph): void {
  heading.level = undefined;
  heading.runs = heading.runs.map((run) => ({ ...run, bold: true }));
}

/** Makes bold text of a closing "THE END", and of a large sign or headline among chapters that are set smaller. */
export function lowerStrays(body: Paragraph[]): void {
  const places = body.flatMap(({ level, role }, at) => (level && !role ? at : []));
  const all = places.map((at, index) => ({
    heading: body[at]!,
    isBare: !body.slice(at + 1, places[index + 1]).some(isProse),
  }));
  for (const { heading, isBare } of all) if (isBare && isEndMark(heading.text)) asText(heading);

  const headings = all.filter(({ heading }) => heading.level);
  const usual = commonest(headings.map(({ heading }) => heading.level!)) ?? 0;
  const start = headings.findIndex(({ heading }) => heading.level === usual);
  const isOwn = ({ heading: { level, text } }: (typeof all)[0]) =>
    level! < usual && !isMatter(text) && !isUnnumbered(text);
  // Headings above the usual level that open the book are its title, or else the first of its real chapters.
  const opening = headings.slice(0, start).filter(isOwn);
  if (opening.length > 1 || opening.some(({ heading }) => parseNumbered(heading.text))) return;
  if (opening.some(({ isBare }) => !isBare)) return;
  const later = headings.slice(start).filter(isOwn);
  const chapters = headings.filter(({ heading }) => heading.level === usual).length;
  if (later.length > 2 || chapters < 3 * later.length - 1) return;
  const leadsChapters = ({ heading, isBare }: (typeof all)[0]) => isBare && heading !== headings.at(-1)!.heading;
  if (later.some((each) => leadsChapters(each) || parseNumbered(each.heading.text))) return;
  for (const { heading } of later) asText(heading);
}
