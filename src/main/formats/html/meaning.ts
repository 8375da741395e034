/** What an element means, going by its name, its classes, its EPUB type and its style. */
import type { Element } from "domhandler";
import { inNotation } from "../../../shared/chapter-names";
import { points } from "../markup";
import { lookOfStyle } from "../style-names";
import type { Look, Marks, Role } from "../paragraph";
import type { Style } from "./css";

export const BLOCK =
  /^(p|div|h[1-6]|li|d[dt]|t[dhr]|blockquote|pre|section|article|aside|header|footer|hgroup|figure|figcaption|caption|center|address|nav|main|body|[oud]l|table)$/;

/** Its classes, EPUB types and ARIA roles, without their prefixes. */
export function labelsOf({ attribs }: Element): string[] {
  const labels = `${attribs.class ?? ""} ${attribs["epub:type"] ?? ""} ${attribs.role ?? ""}`.toLowerCase();
  return labels.trim() ? labels.split(/\s+/).map((label) => label.replace(/^(doc-|mso|\w+:)/, "")) : [];
}

const MATTER =
  /^(front-?matter|back-?matter|titlepage|halftitlepage|cover|copyright-page|imprint|colophon|dedication|acknowledge?ments|(end|rear|foot)notes|pg-boilerplate|byline)$/;

function roleOf({ name }: Element, labels: string[]): Role | undefined {
  if (name === "nav" || labels.includes("toc")) return "contents";
  if (labels.some((label) => MATTER.test(label))) return "matter";
  if (name === "blockquote" || labels.some((label) => /^(poem|poetry|verse|stanza|blockquot)/.test(label)))
    return "quote";
  // On a container, or on a chapter's heading, "title", "part" and "author" mean other things.
  if (name !== "p") return undefined;
  return labels.map((label) => lookOfStyle(label).role).find((role) => role && role !== "matter");
}

export function lookOf(element: Element, style: Style, outer: Look): Look {
  const { name, attribs } = element;
  const labels = labelsOf(element);
  const align = style["text-align"] ?? attribs.align?.toLowerCase() ?? (name === "center" ? "center" : undefined);
  const isAside = outer.role === "matter" || outer.role === "contents";
  const isStory = labels.some((label) => /^(prologue|epilogue|chapter|bodymatter)$/.test(label)) && name === "section";
  const role = isAside && !isStory ? outer.role : (roleOf(element, labels) ?? (isStory ? undefined : outer.role));
  const level =
    Number(/^h(\d)$/.exec(name)?.[1]) || (name === "p" && labels.map(lookOfStyle).find((look) => look.level)?.level);
  const hangs = (points(style["text-indent"]) ?? 0) < 0;
  return {
    // In a heading group, the line under the heading is the chapter's title.
    role: name === "p" && !role && (element.parent as Element).name === "hgroup" ? "subtitle" : role,
    level: (role !== "quote" && level) || outer.level,
    centred: align ? align === "center" : outer.centred,
    indent: (name === "p" || name === "div") && !hangs ? points(style["margin-left"]) : undefined,
  };
}

export function marksOf({ name, attribs }: Element, style: Style, outer: Marks): Marks {
  const slant = style["font-style"] ?? (/\b(italic|oblique)\b/.test(style.font ?? "") ? "italic" : undefined);
  const weight = style["font-weight"] ?? (/\bbold\b/.test(style.font ?? "") ? "bold" : undefined);
  const line = style["text-decoration"] ?? style["text-decoration-line"] ?? "";
  return {
    italic: slant && slant !== "inherit" ? slant !== "normal" : outer.italic || /^(i|em|cite|dfn|var)$/.test(name),
    bold:
      weight && weight !== "inherit" ? /bold|[6-9]00/.test(weight) : outer.bold || name === "b" || name === "strong",
    underline: outer.underline || name === "u" || line.includes("underline"),
    struck: outer.struck || /^(s|strike|del)$/.test(name) || line.includes("line-through"),
    size: points(style["font-size"]) ?? outer.size ?? 12,
    font: style["font-family"] ?? attribs.face ?? outer.font,
  };
}

export function isHidden({ attribs }: Element, style: Style): boolean {
  const ways = `${style.display} ${style.visibility} ${style["mso-hide"]}`;
  return "hidden" in attribs || /\b(none|hidden|all)\b/.test(ways);
}

/** Whether it is set as a paragraph's large first letter would be. */
export function isSetApart(element: Element, style: Style): boolean {
  return style.float === "left" || labelsOf(element).some((label) => /drop-?_?cap|initial|first-?letter/.test(label));
}

const NOTATIONS: Record<string, string> = {
  "upper-roman": "I",
  "lower-roman": "i",
  "upper-alpha": "A",
  "lower-alpha": "a",
  "upper-latin": "A",
  "lower-latin": "a",
};

/** What stands before an item of a list. */
export function markOf(item: Element, style: Style, number: number): string {
  const list = item.parent as Element;
  if (item.attribs["data-mark"] || list.name !== "ol") return item.attribs["data-mark"] ?? "•";
  return `${inNotation(number, NOTATIONS[style["list-style-type"] ?? ""] ?? list.attribs.type)}.`;
}
