import { Schema, type TagParseRule } from "prosemirror-model";
import { Pin } from "../../shared/bible";

/** The content security policy empties `element.style`, so pasted styles are read from the attribute. */
const hasStyle = (element: HTMLElement, style: RegExp) => style.test(element.getAttribute("style") ?? "");

/** An element that is styled so, or that has one of these tags and is not styled against it. */
const emphasis = (tags: string, on: RegExp, off: RegExp): TagParseRule[] => [
  { tag: tags, consuming: false, getAttrs: (element) => (hasStyle(element, off) ? false : null) },
  { tag: "[style]", priority: 60, consuming: false, getAttrs: (element) => (hasStyle(element, on) ? null : false) },
];

/** All that a scene can hold. Pasted text keeps what these rules name, and sheds the rest. */
export const schema = new Schema({
  nodes: {
    doc: { content: "block+" },
    paragraph: {
      group: "block",
      content: "inline*",
      parseDOM: [{ tag: "p, h1, h2, h3, h4, h5, h6" }],
      toDOM: () => ["p", 0],
    },
    quote: {
      group: "block",
      content: "inline*",
      defining: true,
      parseDOM: [
        { tag: "blockquote:has(p)", priority: 55, skip: true },
        { tag: "blockquote, blockquote p, p.MsoQuote", priority: 55 },
      ],
      toDOM: () => ["blockquote", 0],
    },
    break: { group: "block", parseDOM: [{ tag: "hr" }], toDOM: () => ["hr"] },
    text: { group: "inline" },
    hard_break: {
      group: "inline",
      inline: true,
      selectable: false,
      linebreakReplacement: true,
      leafText: () => "\n",
      parseDOM: [{ tag: "br" }],
      toDOM: () => ["br"],
    },
  },
  marks: {
    generated: {
      inclusive: false,
      parseDOM: [{ tag: "span[data-generated]" }],
      toDOM: () => ["span", { "data-generated": "" }, 0],
    },
    comment: {
      attrs: { id: { validate: "string" } },
      inclusive: false,
      excludes: "",
      parseDOM: [{ tag: "span[data-comment]", getAttrs: (element) => ({ id: element.dataset.comment }) }],
      toDOM: ({ attrs }) => ["span", { "data-comment": attrs.id as string }, 0],
    },
    pin: {
      attrs: { name: { validate: "string" } },
      inclusive: false,
      parseDOM: [
        {
          tag: "span[data-pin]",
          getAttrs: (element) => Pin.shape.name.safeParse(element.dataset.pin).success && { name: element.dataset.pin },
        },
      ],
      toDOM: ({ attrs }) => ["span", { "data-pin": attrs.name as string }, 0],
    },
    italic: {
      parseDOM: emphasis("i, em, cite", /(^|[;\s])font-style:\s*italic/i, /(^|[;\s])font-style:\s*normal/i),
      toDOM: () => ["em", 0],
    },
    bold: {
      parseDOM: emphasis(
        "b, strong",
        /(^|[;\s])font-weight:\s*(bold|[6-9]00)/i,
        /(^|[;\s])font-weight:\s*(normal|[1-4]00)/i,
      ),
      toDOM: () => ["strong", 0],
    },
  },
});
