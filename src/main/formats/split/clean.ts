import { parseNumbered } from "../../../shared/chapter-names";
import { textOfRuns } from "../../../shared/runs";
import { tidySpaces } from "../runs";
import type { Paragraph, SeenRun } from "../paragraph";
import type { Transcript } from "../transcript";
import { joinDropCaps } from "./drop-caps";
import { reflow } from "./reflow";
import { commonest, endsSentence, isBreakMark, isProse, LONGEST_HEADING, share, startsLower } from "./signs";

/** Rewraps and tidies, and marks the breaks and quotations. */
export function clean({ paragraphs: seen, settled, exact, tally }: Transcript): Paragraph[] {
  const paragraphs = exact ? seen : joinDropCaps(seen, tally);
  // A typescript underlines what is to be set in italics.
  const hasItalics = paragraphs.some(({ runs }) => runs.some(({ italic, text }) => italic && text.trim()));
  const slant = ({ underline, ...run }: SeenRun): SeenRun =>
    underline && !hasItalics ? { ...run, italic: true } : run;
  const margin = commonest(paragraphs.filter(isProse).map(({ indent = 0 }) => indent)) ?? 0;

  // A style that is called a heading, but holds long paragraphs, is the text's own.
  const levels = [...new Set(paragraphs.map(({ level }) => level))].filter((level) => {
    const set = paragraphs.filter((each) => each.level === level);
    return exact || share(set, ({ text }) => text.length > LONGEST_HEADING) <= 0.2;
  });

  return (settled || exact ? paragraphs : reflow(paragraphs, false)).map((paragraph) => {
    const runs = tidySpaces(paragraph.runs.map(slant));
    const text = textOfRuns(runs);
    let { role } = paragraph;
    const isWords = /[\p{L}\p{N}]/u.test(text);
    if (role === "break" && isWords && !exact && text.length > 12) role = undefined;
    if ((!role || role === "quote") && isBreakMark(text) && !(exact && paragraph.level)) role = "break";
    const isSetIn = (paragraph.indent ?? 0) >= margin + 24 && !paragraph.centred && !paragraph.level;
    if (!role && isSetIn && !parseNumbered(text)) role = "quote";
    const underlined = paragraph.runs.every((run) => run.underline || !run.text.trim());
    return {
      ...paragraph,
      role,
      level: levels.includes(paragraph.level) ? paragraph.level : undefined,
      runs,
      text,
      underlined,
    };
  });
}

/** In a file that marks no breaks, a rare extra blank line between two paragraphs is one. */
export function blankBreaks(paragraphs: Paragraph[]): Set<Paragraph> {
  if (paragraphs.some(({ role }) => role === "break")) return new Set();
  const joins = paragraphs.filter((each, index) => {
    const last = paragraphs[index - 1];
    return last && !last.role && !each.role && !each.newPage && endsSentence(last.text) && !startsLower(each.text);
  });
  const usual = commonest(joins.map(({ gap }) => gap)) ?? 0;
  const isWide = ({ gap }: Paragraph) => gap > usual;
  return new Set(share(joins, isWide) <= 0.2 ? joins.filter(isWide) : []);
}
