/** The control words that say how text looks. */
import type { Look, Marks } from "../paragraph";

export interface Layout extends Look {
  hangs?: boolean;
  inTable?: boolean;
  /** The side whose border is being described, and those that have a line. */
  side?: string;
  borders?: string;
}

const SWITCHES: Record<string, "italic" | "bold" | "underline" | "hidden" | "struck" | "deleted"> = {
  i: "italic",
  b: "bold",
  ul: "underline",
  v: "hidden",
  strike: "struck",
  striked: "struck",
  deleted: "deleted",
  mvf: "deleted",
};

const BORDER_LINE = /^brdr(s|th|sh|db|dot|dash\w*|hair|triple|wavy\w*|tnth\w+|thtn\w+)$/;

/** Changes the marks or the layout as a control word says. */
export function format(word: string, value: number | undefined, marks: Marks, layout: Layout): void {
  const isOn = value !== 0;
  if (Object.hasOwn(SWITCHES, word)) marks[SWITCHES[word]!] = isOn;
  else if (word === "ulnone") marks.underline = false;
  else if (word === "fs") marks.size = (value ?? 24) / 2;
  else if (/^q[clrj]$/.test(word)) layout.centred = word === "qc";
  else if (word === "li") layout.indent = (value ?? 0) / 20;
  else if (word === "fi") layout.hangs = (value ?? 0) < 0;
  else if (word === "pagebb") layout.newPage = isOn;
  else if (word === "intbl") layout.inTable = true;
  else if (word === "dropcapli" || word === "dropcapt") layout.dropCap = isOn ? "set" : undefined;
  else if (word === "outlinelevel") layout.level = value !== undefined && value < 9 ? value + 1 : undefined;
  else if (/^(\w*brdr[tblrhv]|box)$/.test(word)) layout.side = word;
  else if (BORDER_LINE.test(word)) layout.borders = `${layout.borders ?? ""} ${layout.side}`;
}

/** Whether a paragraph has a line under it, and is no part of a box or a table. */
export function isRuled({ borders = "", inTable }: Layout): boolean {
  return !inTable && / brdrb/.test(borders) && !/ brdrl/.test(borders);
}
