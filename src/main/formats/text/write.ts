import { type Edition, type Line, linesOf } from "../edition";
import { withoutMarks } from "../runs";
import { writeEmphasis } from "./emphasis";

const underlined = (text: string, sign: string) => `${text}\n${sign.repeat(Math.max(3, text.length))}`;

function lineText({ kind, runs }: Line, separator: string): string {
  if (kind === "separator" || kind === "break") return separator;
  const marked = withoutMarks(runs, "comments").map((run) => (run.generated ? { ...run, text: `⟦${run.text}⟧` } : run));
  const text = writeEmphasis(marked);
  // A space keeps a line of the writer's from reading as a heading or a quotation.
  return kind === "quote" ? text.replace(/^/gm, "> ") : text.replace(/^(?=[#>])/gm, " ");
}

export function writeText({ manuscript: { title, author, sections }, look }: Edition): string {
  const body = sections.flatMap((section, index) => [
    ...(section.title ? [`\n${underlined(section.title, section.kind === "part" ? "=" : "-")}`] : []),
    ...linesOf(section, index).map((line) => lineText(line, look.separator)),
  ]);
  return `${[underlined(title, "="), ...(author ? [`by ${author}`] : []), ...body].join("\n\n")}\n`;
}
