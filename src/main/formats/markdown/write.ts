import type { Section } from "../../../shared/manuscript";
import { escapeStart, escapeText } from "../../../shared/markdown";
import type { Run } from "../../../shared/prose";
import { type Edition, type Line, linesOf } from "../edition";
import { emphasisOf, withoutMarks } from "../runs";
import { namesItself } from "../split";

/** Also what Obsidian would take for a comment, a highlight or a block's name. */
const escaped = (text: string) => escapeText(text).replace(/%(?=%|$)|(?<=%)%|(?<=[^\n])=(?==)|(?<==)=|\^/g, "\\$&");

const isLetter = (character = "") => /[\p{L}\p{N}]/u.test(character);

/** Whether stars beside `inner` are read as emphasis, when `outer` is on their other side. */
const starsFit = (inner?: string, outer = " ") =>
  /[\s.,;:!?()“”‘’"'—–-]/.test(outer) || (isLetter(inner) && isLetter(outer));

/** Stars where Markdown would read them back, and HTML where it would not. */
function inline(runs: Run[]): string {
  const written = runs.map((run, index) => {
    const words = run.text.trim();
    if (!words) return run.text;
    const start = run.text.indexOf(words);
    const [lead, tail] = [run.text.slice(0, start), run.text.slice(start + words.length)];
    const beside = (space: string, neighbour: Run | undefined, at: number) =>
      space ? " " : neighbour && emphasisOf(neighbour) ? "*" : neighbour?.text.at(at);
    const fits =
      starsFit(words[0], beside(lead, runs[index - 1], -1)) && starsFit(words.at(-1), beside(tail, runs[index + 1], 0));
    let text = escaped(words);
    if (run.italic) text = fits ? `*${text}*` : `<em>${text}</em>`;
    if (run.bold) text = fits ? `**${text}**` : `<strong>${text}</strong>`;
    return lead + (run.generated ? `<mark>${text}</mark>` : text) + tail;
  });
  return written.join("").split("\n").map(escapeStart).join("\\\n");
}

function lineText({ kind, runs }: Line, separator: string): string {
  if (kind === "break") return '<hr class="pause">';
  if (kind === "separator") return /^([*-])( ?\1){2,}$/.test(separator) ? separator : inline([{ text: separator }]);
  const text = inline(withoutMarks(runs, "comments"));
  return kind === "quote" ? text.replace(/^/gm, "> ") : text;
}

const headingText = (title: string) => escaped(title).replace(/#$/, "\\#");

/** An unseen remark tells a part or a note from a chapter, where its name does not. */
function heading({ kind, title }: Section): string {
  const remark = kind === "chapter" || namesItself(title) === kind ? "" : ` <!-- ${kind} -->`;
  return `${kind === "part" ? "#" : "##"} ${headingText(title)}${remark}`;
}

export function writeMarkdown({ manuscript: { title, author, sections }, look }: Edition): string {
  const body = sections.flatMap((section, index) => [
    ...(section.title ? [heading(section)] : []),
    ...linesOf(section, index).map((line) => lineText(line, look.separator)),
  ]);
  return `${[`# ${headingText(title)}`, ...(author ? [`by ${escapeText(author)}`] : []), ...body].join("\n\n")}\n`;
}
