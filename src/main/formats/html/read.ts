import { type ChildNode, type Document, type Element, hasChildren, isTag, isText } from "domhandler";
import { findAll, getInnerHTML, textContent } from "domutils";
import { plainHtml } from "../count/plain";
import { every, first, parseHtml, textIn } from "../markup";
import { decodeHtml } from "../source/decode";
import { checkMarkedLength } from "../source/limits";
import { isInitial } from "../split/drop-caps";
import { GENERATOR } from "../style-names";
import type { Look, Marks } from "../paragraph";
import type { Transcript } from "../transcript";
import { readAside } from "./asides";
import { cascade, type Rule, rulesOf, type Style } from "./css";
import { BLOCK, isHidden, isSetApart, labelsOf, lookOf, markOf, marksOf } from "./meaning";

const UNSEEN = /^(head|title|script|style|template|noscript|rt|rp|button|select|iframe|audio|video|object)$/;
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

/** White space between two blocks is only the page's own layout. */
const isBeforeBlock = ({ next }: ChildNode) => next !== null && isTag(next) && BLOCK.test(next.name);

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
    const list = nodes[0]?.parent;
    let number = Number((list && isTag(list) && list.attribs.start) || 1) - 1;
    for (const node of nodes) {
      if (this.taken.has(node) || (isText(node) && isBeforeBlock(node) && !node.data.trim())) continue;
      if (isTag(node) && node.name === "li") number = Number(node.attribs.value) || number + 1;
      if (isText(node)) this.text(node.data, context);
      else if (isTag(node)) this.element(node, context, node.name === "li" ? number : undefined);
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

  private element(element: Element, outer: Context, item?: number): void {
    const { name, attribs } = element;
    const { transcript } = outer;
    if (UNSEEN.test(name)) return;
    if (PICTURE.test(name)) return this.picture(element, outer);
    if (name === "span" && readAside(attribs, transcript)) return;
    const style = this.styleOf(element);
    const labels = labelsOf(element);
    const turnsPage = /always|page|left|right/.test(style["page-break-before"] ?? style["break-before"] ?? "");
    if (turnsPage) transcript.turnPage(outer.look);
    if (labels.some((label) => /^(pagenum|pageno|footnote-back(ref)?|backlink|footnotes-sep)$/.test(label))) return;
    if (labels.includes("pagebreak") && textIn(element).length < 10) return;
    if (isHidden(element, style))
      return transcript.add(plainHtml(getInnerHTML(element, { encodeEntities: "utf8" })), { hidden: true });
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
      const look = lookOf(element, style, outer.look);
      const isDropCap = outer.look.dropCap ?? (isSetApart(element, style) && isInitial(textIn(element)));
      if (/^t[dh]$/.test(name)) transcript.openCell();
      this.block(element, { ...context, look: isDropCap ? { ...look, dropCap: "set" } : look }, item);
      if (/^t[dh]$/.test(name)) transcript.closeCell();
      if (name === "tr") transcript.closeRow();
    } else {
      const isLine = style.display === "block" && !transcript.isBlank;
      if (isLine) transcript.add("\n", outer.marks);
      this.read(element.children, { ...context, inLink: outer.inLink || (name === "a" && "href" in attribs) });
      if (name === "a" && textIn(element)) transcript.link(attribs.href);
    }
  }

  private block(element: Element, context: Context, item?: number): void {
    const { transcript, look } = context;
    const start = transcript.paragraphs.length;
    this.hasPlainWords = false;
    this.read(element.children, context);
    // A line that is nothing but a link within the book is an entry in a contents list.
    const isEntry = !this.hasPlainWords && !look.level && /^(p|li|td)$/.test(element.name) && !transcript.isBlank;
    const isInward = isEntry && !/^\w+:/.test(first(element, "a")?.attribs.href ?? "none:");
    const isEmpty = element.name === "p" && transcript.paragraphs.length === start && !first(element, "img");
    if (!transcript.isEmpty || isEmpty) transcript.end(isInward ? { ...look, role: "contents" } : look);

    const opening = item !== undefined && !context.inNote && transcript.paragraphs[start];
    if (!opening || opening.role === "contents" || opening.level) return;
    const text = `${markOf(element, isTag(element.parent!) ? this.styleOf(element.parent) : {}, item)} `;
    Object.assign(opening, { runs: [{ text }, ...opening.runs], text: text + opening.text });
  }

  private flush({ transcript, look }: Context): void {
    if (!transcript.isBlank) transcript.end(look);
  }

  private picture({ attribs }: Element, { transcript }: Context): void {
    const isOrnament = /break|ornament|divider|separator|dinkus|^\W+$/i.test(attribs.alt || attribs.class || "");
    if (isOrnament && transcript.isBlank && !/emoji/.test(attribs.class ?? "")) transcript.end({ role: "break" });
    else transcript.picture(attribs.alt);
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
  const html = decodeHtml(bytes);
  const tree = parseHtml(html);
  transcript.tally.sources.push(plainHtml(html));
  transcript.properties = { title: textIn(first(tree, "title")), author: metaOf(tree, "author") };
  readHtmlTree(tree, transcript);
  if (transcript.exact)
    for (const each of transcript.paragraphs) if (each.level === 1 && !each.role) each.role = "title";
}
