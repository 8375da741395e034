/** Small files to read, and a short way to write down what was read from them. */
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { zipSync } from "fflate";
import { afterAll } from "vitest";
import { readManuscript } from "../../../src/main/formats";
import type { Manuscript } from "../../../src/shared/manuscript";
import type { Block, Prose } from "../../../src/shared/prose";

type Content = string | Uint8Array;

const root = fs.mkdtempSync(path.join(os.tmpdir(), "throughline-formats-"));
afterAll(() => fs.rmSync(root, { recursive: true }));

export const scratch = () => fs.mkdtempSync(path.join(root, "case-"));

/** Writes a file, or a folder of them, and gives its path. */
export function saved(name: string, content: Content | Record<string, Content>): string {
  const top = path.join(scratch(), name);
  const files = typeof content === "string" || content instanceof Uint8Array ? { "": content } : content;
  for (const [within, bytes] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(top, within)), { recursive: true });
    fs.writeFileSync(path.join(top, within), bytes);
  }
  return top;
}

export const zip = (files: Record<string, Content>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)])));

/** Italics are ‹so›, bold is «so», a comment's words are {so}, a quotation starts with "> " and a pause is "~". */
export function sketch({ kind, runs }: Block): string {
  const marked = runs.map(({ text, italic, bold, comments }) => {
    const [open, close] = [
      `${comments ? "{" : ""}${bold ? "«" : ""}${italic ? "‹" : ""}`,
      `${italic ? "›" : ""}${bold ? "»" : ""}${comments ? "}" : ""}`,
    ];
    return open + text + close;
  });
  return { paragraph: "", quote: "> ", break: "~" }[kind] + marked.join("");
}

/** Paragraphs from sketches, which may have italics, and [[generated]] words. */
export const prose = (...paragraphs: string[]): Prose =>
  paragraphs.map((text) => ({
    kind: text === "~" ? "break" : text.startsWith("> ") ? "quote" : "paragraph",
    runs: text
      .replace(/^(> |~$)/, "")
      .split(/(‹.*?›|\[\[.*?\]\]|\{.*?\})/s)
      .filter(Boolean)
      .map((piece) => {
        if (piece.startsWith("‹")) return { text: piece.slice(1, -1), italic: true };
        if (piece.startsWith("{")) return { text: piece.slice(1, -1), comments: ["c1"] };
        return piece.startsWith("[[") ? { text: piece.slice(2, -2), generated: true } : { text: piece };
      }),
  }));

export function outlineOf({ title, author, sections, comments }: Manuscript) {
  const story = sections.filter(({ kind }) => kind !== "note");
  const notes = sections.filter(({ kind }) => kind === "note");
  return {
    title,
    author,
    headings: story.map(({ kind, title }) => (kind === "part" ? `[${title}]` : title)),
    scenes: story.flatMap(({ scenes }) => scenes.map(({ prose }) => prose.map(sketch))),
    notes: Object.fromEntries(
      notes.map(({ title, scenes }) => [title, scenes.flatMap(({ prose }) => prose.map(sketch))]),
    ),
    comments: comments.map(({ author, text }) => `${author}: ${text}`),
  };
}

export async function read(...file: Parameters<typeof saved>) {
  const { manuscript, leftOut } = await readManuscript(saved(...file));
  return { ...outlineOf(manuscript), leftOut };
}

export const [A, B, C] = [
  "The salt carts left before dawn, and nobody in the lower town got up to watch them go. Odile counted eleven from her window.",
  "At the ford the water stood higher than the axles. The drivers argued until noon, and then they unloaded every sack by hand.",
  "Three carts came home. The mules knew their own stalls, and stood waiting in the yard for somebody to take off the harness.",
];

const STYLES = Object.entries({
  Title: "Title",
  berschrift1: "heading 1",
  Heading2: "heading 2",
  Quote: "Quote",
  TOC1: "toc 1",
})
  .map(([id, name]) => `<w:style w:type="paragraph" w:styleId="${id}"><w:name w:val="${name}"/></w:style>`)
  .join("");

export const run = (text: string, marks = "") =>
  `<w:r><w:rPr>${marks}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;

/** A Word paragraph, from text or from runs. */
export const p = (content = "", look = "") =>
  `<w:p><w:pPr>${look}</w:pPr>${content.startsWith("<") || !content ? content : run(content)}</w:p>`;

export const styled = (style: string, content: string, look = "") => p(content, `<w:pStyle w:val="${style}"/>${look}`);

/** German Word names the style of a first-level heading so. */
export const h1 = (content: string) => styled("berschrift1", content);

export function docx(body: string[], { styles = "", ...parts }: Record<string, string> = {}) {
  const all = { document: `<w:body>${body.join("")}</w:body>`, styles: STYLES + styles, ...parts };
  return zip(
    Object.fromEntries(Object.entries(all).map(([name, xml]) => [`word/${name}.xml`, `<w:${name}>${xml}</w:${name}>`])),
  );
}

/** An OpenDocument text in one file. */
export const fodt = (body: string, styles = "", meta = "") =>
  `<office:document><office:meta>${meta}</office:meta><office:styles>${styles}</office:styles>` +
  `<office:body><office:text>${body}</office:text></office:body></office:document>`;

export const rtf = (body: string, head = "") =>
  String.raw`{\rtf1\ansi${head}{\fonttbl{\f0 Times;}{\f1\fcharset2 Symbol;}{\f2\fcharset2 Wingdings;}}${body}}`;

/** @param pages The body of each file, in the spine's order. */
export function epub(pages: Record<string, string>, more: Record<string, string> = {}) {
  const names = Object.keys(pages);
  const items = names.map(
    (name, id) => `<item id="i${id}" href="${encodeURI(name)}" media-type="application/xhtml+xml"/>`,
  );
  const page = (body: string) =>
    `<html><head><title/><link rel="stylesheet" href="style.css"/></head><body>${body}</body></html>`;
  return zip({
    "META-INF/container.xml": '<container><rootfile full-path="b/book.opf"/></container>',
    "b/book.opf": `<package><metadata><dc:title>Salt</dc:title></metadata><manifest>${items.sort().reverse().join("")}
      <item id="ncx" href="toc.ncx"/></manifest><spine toc="ncx">${names.map((_, id) => `<itemref idref="i${id}"/>`).join("")}</spine></package>`,
    ...Object.fromEntries(names.toReversed().map((name) => [`b/${name}`, page(pages[name]!)])),
    ...more,
  });
}
