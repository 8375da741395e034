import { type ChildNode, type Document, type Element, hasChildren, isTag, isText } from "domhandler";
import { findAll, textContent } from "domutils";
import { every, first, parseHtml, textIn } from "../markup";
import { decodeText } from "../source/decode";
import { checkMarkedLength } from "../source/limits";
import { GENERATOR } from "../style-names";
import type { Look, Marks, Transcript } from "../transcript";
import { cascade, type Rule, rulesOf, type Style } from "./css";
import { BLOCK, labelsOf, lookOf, marksOf } from "./meaning";

const UNSEEN = /^(head|title|script|style|template|noscript|del|rt|rp|button|select|iframe|audio|video|object)$/;
const PICTURE = /^(img|svg)$/;

interface Context {
  transcript: Transcript;
  look: Look;
  marks: Marks;
  /** White space is kept, as in <pre>. */
  verbatim?: boolean;
  inLink?: boolean;
  inNote?: boolean;
}

/** The number or the sign that leads to a footnote. */
function isNoteLink(link: Element): boolean {
  if (link.name !== "a" || !link.attribs.href?.includes("#")) return false;
  if (labelsOf(link).some((label) => /^(noteref|footnote-?ref|fnanchor)/.test(label))) return true;
  const text = textIn(link);
  const isRaised = (link.parent as Element).name === "sup" || first(link, "sup") !== undefined;
  return /^\[\w{1,4}\]$/.test(text) || (isRaised && /^(\d{1,4}|[*†‡]+)$/.test(text));
}

const holds = (outer: Element, { parent }: ChildNode): boolean =>
  parent !== null && (parent === outer || holds(outer, parent));

function markOf(item: Element, number: number): string {
  return item.attribs["data-mark"] ?? ((item.parent as Element).name === "ol" ? `${number}.` : "•");
}

class HtmlReader {
  private readonly targets = new Map<string, Element>();
  /** Footnotes, which are read where they are cited. */
  private readonly taken = new Set<ChildNode>();
  private readonly passed = new Set<Element>();
  private hasPlainWords = false;

  constructor(
    tree: Document,
    private readonly styleOf: (element: Element) => Style,
  ) {
    for (const each of findAll(({ attribs }) => "id" in attribs || "name" in attribs, tree.children)) {
      this.targets.set(each.attribs.id ?? each.attribs.name!, each);
    }
  }

  read(nodes: ChildNode[], context: Context): void {
    let items = 0;
    for (const node of nodes) {
      if (this.taken.has(node)) continue;
      if (isText(node)) this.text(node.data, context);
      else if (isTag(node)) this.element(node, context, node.name === "li" ? ++items : 0);
      else if (hasChildren(node)) this.read(node.children, context);
    }
  }

  private text(data: string, { transcript, marks, verbatim, inLink }: Context): void {
    if (!inLink && /\p{L}/u.test(data)) this.hasPlainWords = true;
    transcript.add(
      verbatim ? data : data.replace(/[ \t\r\n\f]+/g, " "),
      inLink ? { ...marks, underline: false } : marks,
    );
  }

  private element(element: Element, outer: Context, item: number): void {
    const { name, attribs } = element;
    const { transcript } = outer;
    if (UNSEEN.test(name)) return;
    if (PICTURE.test(name)) return this.picture(element, outer);
    const style = this.styleOf(element);
    const labels = labelsOf(element);
    const turnsPage = /always|page|left|right/.test(style["page-break-before"] ?? style["break-before"] ?? "");
    if (turnsPage) transcript.turnPage(outer.look);
    if (style.display === "none" || "hidden" in attribs) return;
    if (labels.some((label) => /^(pagenum|pageno|footnote-back(ref)?|backlink|footnotes-sep)$/.test(label))) return;
    if (labels.includes("pagebreak") && textIn(element).length < 10) return;
    if (name === "br") return turnsPage ? undefined : transcript.add("\n", outer.marks);
    if (isNoteLink(element)) return this.footnote(element, outer);

    const verbatim = outer.verbatim || name === "pre" || /^pre(-line)?$/.test(style["white-space"] ?? "");
    const context = { ...outer, verbatim, marks: marksOf(element, style, outer.marks) };
    if (name === "hr") {
      this.flush(outer);
      if (!turnsPage && outer.look.role !== "matter")
        transcript.end({ role: labels.includes("pause") ? "pause" : "break" });
    } else if (BLOCK.test(name)) {
      this.flush(outer);
      this.block(element, { ...context, look: lookOf(element, style, outer.look) }, item);
    } else {
      const isLine = style.display === "block" && !transcript.isBlank;
      if (isLine) transcript.add("\n", outer.marks);
      this.read(element.children, { ...context, inLink: outer.inLink || (name === "a" && "href" in attribs) });
    }
  }

  private block(element: Element, context: Context, item: number): void {
    const { transcript, look } = context;
    const start = transcript.paragraphs.length;
    this.hasPlainWords = false;
    this.read(element.children, context);
    // A line that is nothing but a link within the book is an entry in a contents list.
    const isEntry = !this.hasPlainWords && !look.level && /^(p|li|td)$/.test(element.name) && !transcript.isBlank;
    const isInward = isEntry && !/^\w+:/.test(first(element, "a")?.attribs.href ?? "none:");
    const isEmpty = element.name === "p" && transcript.paragraphs.length === start && !first(element, "img");
    if (!transcript.isBlank || isEmpty) transcript.end(isInward ? { ...look, role: "contents" } : look);

    const opening = item && !context.inNote && transcript.paragraphs[start];
    if (!opening || opening.role === "contents" || opening.level) return;
    const text = `${markOf(element, item)} `;
    Object.assign(opening, { runs: [{ text }, ...opening.runs], text: text + opening.text });
  }

  private flush({ transcript, look }: Context): void {
    if (!transcript.isBlank) transcript.end(look);
  }

  private picture({ attribs }: Element, { transcript }: Context): void {
    const isOrnament = /break|ornament|divider|separator|dinkus|^\W+$/i.test(attribs.alt || attribs.class || "");
    if (isOrnament && transcript.isBlank) transcript.end({ role: "break" });
    else transcript.tally.leaveOut("picture");
  }

  /** A note in another file of an EPUB is left to be read there, as back matter. */
  private footnote(link: Element, context: Context): void {
    this.passed.add(link);
    const target = this.targets.get(link.attribs.href!.replace(/^#/, ""));
    if (!target || context.inNote || this.passed.has(target)) return;
    let note = target;
    while (!BLOCK.test(note.name) && note.parent && isTag(note.parent)) note = note.parent;
    if (holds(note, link) || this.taken.has(note)) return;
    this.taken.add(note);
    const inside: Context = { transcript: context.transcript.footnote(), look: {}, marks: {}, inNote: true };
    const { hasPlainWords } = this;
    this.read(note.children, inside);
    this.flush(inside);
    this.hasPlainWords = hasPlainWords;
  }
}

/** @param linked The rules of the style sheets that the page links to. */
export function readHtmlTree(tree: Document, transcript: Transcript, linked: Rule[] = [], look: Look = {}): void {
  const own = every(tree, "style").flatMap((sheet) => rulesOf(textContent(sheet)));
  new HtmlReader(tree, cascade([...linked, ...own])).read(tree.children, { transcript, look, marks: {} });
  if (!transcript.isBlank) transcript.end(look);
  if (metaOf(tree, "generator") === GENERATOR) transcript.exact = true;
}

function metaOf(tree: Document, name: string): string {
  return every(tree, "meta").find(({ attribs }) => attribs.name?.toLowerCase() === name)?.attribs.content ?? "";
}

export function readHtml(bytes: Buffer, transcript: Transcript): void {
  checkMarkedLength([bytes.toString("latin1")], "tags");
  const tree = parseHtml(decodeText(bytes));
  transcript.properties = { title: textIn(first(tree, "title")), author: metaOf(tree, "author") };
  readHtmlTree(tree, transcript);
  if (transcript.exact)
    for (const each of transcript.paragraphs) if (each.level === 1 && !each.role) each.role = "title";
}
