import { Fragment, Slice } from "prosemirror-model";
import { Plugin } from "prosemirror-state";
import { schema } from "./schema";

/** What Word and web pages add to a selection, though it is none of its text. */
const CLUTTER = [
  "button, nav, svg, template, del, [hidden]",
  ".MsoCommentReference, .msocomanchor, [style*='mso-element:comment']",
  "[style*='mso-list:Ignore'], [style*='display:none'], [style*='display: none']",
].join(", ");

/** They stand apart where they come from, but the editor's parser would run them together. */
const CELLS = "td, th, caption, dt, summary, legend";
/** Rows or cells without their table, whose tags a parser would drop. */
const STARTS_IN_TABLE = /^(\s|<meta[^>]*>|<!--\w*-->)*<t(r|d|h|body|head)\b/i;

/** Each cell that has words becomes a paragraph. */
function partCells(body: HTMLElement): void {
  for (const cell of body.querySelectorAll(CELLS)) {
    const block = body.ownerDocument.createElement("div");
    block.append(...cell.childNodes);
    if (block.textContent.trim()) cell.append(block);
  }
}

/** Other programs space their paragraphs with empty ones. The editor's own copies are left as they are. */
function withoutClutter(html: string): string {
  const { body } = new DOMParser().parseFromString(STARTS_IN_TABLE.test(html) ? `<table>${html}` : html, "text/html");
  if (body.querySelector("[data-pm-slice]")) return html;
  body.querySelectorAll(CLUTTER).forEach((element) => element.remove());
  body.querySelectorAll("p").forEach((paragraph) => paragraph.textContent.trim() || paragraph.remove());
  body.querySelectorAll("body > br, b > br, br.Apple-interchange-newline").forEach((gap) => {
    if (gap.className || gap.previousElementSibling?.matches("p")) gap.remove();
  });
  partCells(body);
  return body.innerHTML;
}

export const cleanPaste = new Plugin({
  props: {
    transformPastedHTML: withoutClutter,
    // Plain text takes on the marks at the caret, but never the claim that Throughline wrote it.
    clipboardTextParser(text, $caret) {
      const marks = schema.marks.generated.removeFromSet($caret.marks());
      const lines = text.split(/[\r\n]+/);
      const blocks = lines.map((line) => schema.nodes.paragraph.create(null, line ? schema.text(line, marks) : null));
      return Slice.maxOpen(Fragment.from(blocks));
    },
  },
});
