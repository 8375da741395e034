/** The paragraphs of an OpenDocument text, of a footnote or of a comment. */
import { type Element, isTag, isText } from "domhandler";
import { child, points, textIn } from "../markup";
import { OpenComments } from "../open-comments";
import type { Look, Marks } from "../paragraph";
import { isInitial } from "../split";
import { lookOfStyle } from "../style-names";
import type { Transcript } from "../transcript";
import { Counter } from "./numbers";
import { isRuled, marksOf, type Styles } from "./styles";

/** Templates, pictures' bytes, and the numbers that a program works out again. */
const UNSEEN =
  /^(.*-decls|forms|.*-source|note-citation|creator(-initials)?|date|title|desc|ruby-text|binary-data|number)$/;

/** What an element has from those that hold it. */
interface Context {
  look?: Look;
  marks?: Marks;
  list?: { style?: Element; counter: Counter; depth: number };
}

export class OdtReader {
  private readonly comments: OpenComments;
  private readonly boxes: Element[] = [];
  private readonly headings = new Counter();
  /** The latest list by its style's name and by its id, for one that continues it. */
  private readonly counters = new Map<string | undefined, Counter>();
  /** The ids of the tracked deletions, and of the one that is open. A flat file leaves their words in place. */
  private readonly deletions = new Set<string | undefined>();
  private deleting?: string;
  private unnamed = 0;

  constructor(
    private readonly styles: Styles,
    private readonly transcript: Transcript,
    /** The names of the comments that have an end. The others were made at a point. */
    private readonly ranges = new Set<string>(),
  ) {
    this.comments = new OpenComments(transcript);
  }

  block(element: Element, outer: Context = {}): void {
    const { name, attribs } = element;
    const { transcript } = this;
    if (UNSEEN.test(name) || this.trackChange(element)) return;
    if (name === "image") return transcript.tally.leaveOut("picture");
    if (name === "p" || name === "h") return this.paragraph(element, outer);
    const context = { ...outer };
    if (name === "table-of-content") context.look = { role: "contents" };
    if (name === "deletion") context.marks = { deleted: true };
    if (name === "section" && attribs.display === "none") context.marks = { hidden: true };
    if (name === "list") context.list = this.listOf(element, outer.list);
    if (name === "table-cell") transcript.openCell();
    for (const each of element.children.filter(isTag)) this.block(each, context);
    if (name === "table-cell") transcript.closeCell();
    if (name === "table-row") transcript.closeRow();
  }

  /** Whether this only marks the start or the end of a change. */
  private trackChange(element: Element): boolean {
    const { name, attribs } = element;
    if (name === "changed-region" && child(element, "deletion")) this.deletions.add(attribs.id);
    if (name !== "change-start" && name !== "change-end") return false;
    const id = attribs["change-id"];
    if (this.deletions.has(id)) this.deleting = name === "change-start" ? id : undefined;
    return true;
  }

  private listOf({ attribs }: Element, outer: Context["list"]): Context["list"] {
    const name = attribs["style-name"];
    if (outer) return { ...outer, style: this.styles.list(name) ?? outer.style, depth: outer.depth + 1 };
    const earlier = attribs["continue-list"] ?? (attribs["continue-numbering"] === "true" ? `style ${name}` : "");
    const counter = this.counters.get(earlier) ?? new Counter();
    this.counters.set(`style ${name}`, counter).set(attribs.id, counter);
    return { style: this.styles.list(name), counter, depth: 1 };
  }

  /** @param listName The list style that the paragraph's own style names. "" turns a heading's number off. */
  private labelOf(element: Element, list: Context["list"], listName?: string): string {
    const { name, attribs } = element;
    const item = element.parent as Element;
    const written = child(element, "number");
    if (written) return textIn(written);
    if (list) {
      const opensItem =
        item.name === "list-item" && item.children.find((each) => /^[ph]$/.test((each as Element).name));
      const style = list.style ?? this.styles.list(listName);
      if (opensItem !== element || (name === "h" ? !style : !textIn(element))) return "";
      return list.counter.next(style, list.depth, item.attribs["start-value"]);
    }
    if (name !== "h" || !this.styles.outline || listName === "" || attribs["is-list-header"] === "true") return "";
    const restart = attribs["restart-numbering"] === "true" ? (attribs["start-value"] ?? "1") : undefined;
    return this.headings.next(this.styles.outline, Math.min(10, Number(attribs["outline-level"]) || 1), restart);
  }

  private paragraph(element: Element, outer: Context): void {
    const { name, attribs } = element;
    const { transcript } = this;
    const { names, properties } = this.styles.resolve("paragraph", attribs["style-name"]);
    const named = names.map(lookOfStyle).find(({ role, level }) => role ?? level);
    const marks = { ...marksOf(properties, {}), ...outer.marks };
    if (child(element, "hidden-paragraph")?.attribs["is-hidden"] === "true") marks.hidden = true;
    const label = marks.deleted || marks.hidden ? "" : this.labelOf(element, outer.list, properties["list-style-name"]);
    if (label) transcript.add(`${label} `);
    this.inline(element, marks);
    const isRule = names.includes("Horizontal_20_Line") || (transcript.isEmpty && isRuled(properties));
    const hangs = outer.list !== undefined || (points(properties["text-indent"]) ?? 0) < 0;
    if (!marks.deleted && !this.deleting) {
      transcript.end({
        level: name === "h" ? Number(attribs["outline-level"] ?? 1) : undefined,
        ...(isRule ? { role: "break" } : named),
        ...outer.look,
        centred: properties["text-align"] === "center",
        newPage: properties["break-before"] === "page",
        indent: hangs ? 0 : points(properties["margin-left"]),
      });
    }
    if (properties["break-after"] === "page") transcript.turnPage();
    for (const box of this.boxes.splice(0)) this.block(box);
  }

  private inline(parent: Element, marks: Marks): void {
    const { transcript } = this;
    const add = (text: string) =>
      transcript.add(text, this.deleting ? { deleted: true } : { ...marks, comments: this.comments.take() });
    for (const node of parent.children) {
      if (isText(node)) add(node.data.replace(/[ \t\r\n]+/g, " "));
      if (!isTag(node) || this.trackChange(node)) continue;
      const { name, attribs } = node;
      if (name === "s") add(" ".repeat(Math.min(80, Math.max(1, Number(attribs.c) || 1))));
      else if (name === "tab") add("\t");
      else if (name === "line-break") add("\n");
      else if (name === "note") new OdtReader(this.styles, transcript.footnote()).block(node);
      else if (name === "annotation") this.annotation(node);
      else if (name === "annotation-end") this.comments.close(attribs.name ?? "");
      else if (name === "frame" || child(node, "p")) this.frame(node);
      else if (name === "hidden-text" && attribs["is-hidden"] === "true")
        transcript.add(textIn(node) || (attribs["string-value"] ?? ""), { hidden: true });
      else if (name === "span")
        this.inline(node, marksOf(this.styles.resolve("text", attribs["style-name"]).properties, marks));
      else if (!UNSEEN.test(name) || /^(title|date|creator)$/.test(name)) this.inline(node, marks);
      if (name === "a") transcript.link(attribs.href);
    }
  }

  /** A frame or a shape is read after the paragraph that it hangs from, unless it holds that paragraph's first letter. */
  private frame(element: Element): void {
    const { transcript } = this;
    const letter = textIn(child(element, "text-box"));
    if (transcript.isBlank && isInitial(letter)) {
      transcript.add(letter);
      transcript.end({ dropCap: "set" });
    } else if (child(element, "image")) transcript.picture(textIn(child(element, "title") ?? child(element, "desc")));
    else this.boxes.push(element);
  }

  private annotation(element: Element): void {
    const key = element.attribs.name ?? `unnamed ${this.unnamed++}`;
    const body = this.transcript.comment(key, textIn(child(element, "creator")), textIn(child(element, "date")));
    new OdtReader(this.styles, body).block(element);
    if (this.ranges.has(key)) this.comments.open(key);
    else this.comments.close(key);
  }
}
