import { parseNumbered } from "../../../shared/chapter-names";
import type { Passage, Section } from "../../../shared/manuscript";
import type { Block } from "../../../shared/prose";
import { tidySpaces } from "../runs";
import type { Paragraph } from "../paragraph";
import { LONGEST_HEADING } from "./signs";

/** "Chapter 1" above "The Parcel" becomes "Chapter 1: The Parcel". */
function titleOf({ text }: Paragraph): string {
  const [head = "", ...rest] = text.split("\n");
  return [rest.length && parseNumbered(head)?.title === "" && /\w$/.test(head) ? `${head}:` : head, ...rest].join(" ");
}

export function blockOf({ role, runs, level, text }: Paragraph): Block {
  if (role === "pause") return { kind: "break", runs: [] };
  if (level && text.length <= LONGEST_HEADING)
    return { kind: "paragraph", runs: tidySpaces(runs.map((run) => ({ ...run, bold: true }))) };
  return { kind: role === "quote" ? "quote" : "paragraph", runs };
}

/** Builds the sections from paragraphs whose roles are settled. */
export function gather(paragraphs: Paragraph[], opensScene: Set<Paragraph>): Section[] {
  const sections: Section[] = [];
  const open = (kind: Section["kind"], title: string): Section =>
    sections[sections.push({ kind, title, scenes: [] }) - 1]!;
  let section: Section | undefined;
  let scene: Passage | undefined;
  let aside: Section | undefined;
  /** Comments on headings and breaks, which wait for the scene that follows. */
  let loose: string[] = [];

  for (const paragraph of paragraphs) {
    const { role, level, text } = paragraph;
    const isStory = role !== "matter" && role !== "contents";
    if (isStory && role && role !== "quote") loose.push(...paragraph.runs.flatMap(({ comments = [] }) => comments));
    if (role === "furniture") continue;
    if (!isStory) {
      if (role === "matter" && level) aside = Object.assign(open("note", titleOf(paragraph)), { headed: true });
      else if (text) {
        aside ??= open("note", section && section.kind !== "note" ? "Back matter" : "Front matter");
        (aside.scenes[0] ??= { prose: [] }).prose.push(blockOf(paragraph));
      }
      continue;
    }
    aside = undefined;
    if (role === "break" || role === "scene" || opensScene.has(paragraph)) scene = undefined;
    if (role === "part" || role === "chapter" || role === "note") {
      section = Object.assign(open(role, titleOf(paragraph)), role === "note" && { headed: true });
      scene = undefined;
    } else if (role !== "break") {
      section ??= open("chapter", "");
      if (!scene) section.scenes.push((scene = { prose: [], ...(role === "scene" && { title: titleOf(paragraph) }) }));
      if (loose.length > 0) scene.comments = [...(scene.comments ?? []), ...loose];
      loose = [];
      // Scene titles do not go out with the book, so a subheading that says something stays in the text too.
      const isLabel = role === "scene" && (/^scene\b/i.test(text) || parseNumbered(text)?.title === "");
      if (!isLabel) scene.prose.push(blockOf(paragraph));
    }
  }
  return settleParts(sections);
}

/** A part that holds text and no chapters is a chapter. */
export function settleParts(sections: Section[]): Section[] {
  const story = sections.filter(({ kind }) => kind !== "note");
  for (const [index, each] of story.entries()) {
    if (each.kind === "part" && story[index + 1]?.kind !== "chapter" && each.scenes.length > 0) each.kind = "chapter";
  }
  return sections;
}
