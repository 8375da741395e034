import { type Element, isTag, isText, type ParentNode } from "domhandler";
import { child, every, first, optionalXml, parseXml, points, textIn, xmlText } from "./markup";
import { OpenComments } from "./open-comments";
import { type Files, passwordNeeded } from "./source/files";
import { lookOfStyle } from "./style-names";
import type { Look, Marks, Transcript } from "./transcript";

/** Deleted text, templates, and the numbers that a program works out again. */
const UNSEEN =
  /^(tracked-changes|.*-decls|forms|.*-source|note-citation|creator(-initials)?|date|title|desc|ruby-text)$/;

class Styles {
  private readonly byName = new Map<string, Element>();

  add(tree: ParentNode): void {
    for (const style of every(tree, "style")) this.byName.set(`${style.attribs.family} ${style.attribs.name}`, style);
  }

  /** The names of a style and its parents, and the properties that they come to. */
  resolve(family: string, name?: string): { names: string[]; properties: Record<string, string | undefined> } {
    const names: string[] = [];
    let properties = {};
    while (name && !names.includes(name)) {
      const style = this.byName.get(`${family} ${name}`);
      const [text, paragraph] = [child(style, "text-properties"), child(style, "paragraph-properties")];
      properties = { ...style?.attribs, ...text?.attribs, ...paragraph?.attribs, ...properties };
      names.push(name);
      name = style?.attribs["parent-style-name"];
    }
    return { names, properties };
  }
}

function marksOf(properties: Record<string, string | undefined>, outer: Marks): Marks {
  const { "font-style": slant, "font-weight": weight, "text-underline-style": line } = properties;
  return {
    italic: slant ? slant !== "normal" : outer.italic,
    bold: weight ? /bold|[6-9]00/.test(weight) : outer.bold,
    underline: line ? line !== "none" : outer.underline,
    size: points(properties["font-size"]) ?? outer.size ?? 12,
  };
}

class OdtReader {
  private readonly comments: OpenComments;
  private readonly boxes: Element[] = [];
  private unnamed = 0;

  constructor(
    private readonly styles: Styles,
    private readonly transcript: Transcript,
    /** The names of the comments that have an end. The others were made at a point. */
    private readonly ranges = new Set<string>(),
  ) {
    this.comments = new OpenComments(transcript);
  }

  block(element: Element, outer: Look = {}): void {
    const { name, attribs } = element;
    if (UNSEEN.test(name)) return;
    if (name === "image") return this.transcript.tally.leaveOut("picture");
    if (name !== "p" && name !== "h") {
      const look: Look = name === "table-of-content" ? { role: "contents" } : outer;
      return element.children.filter(isTag).forEach((each) => this.block(each, look));
    }
    const { names, properties } = this.styles.resolve("paragraph", attribs["style-name"]);
    const named = names.map(lookOfStyle).find(({ role, level }) => role ?? level);
    const isItem = (element.parent as Element).name === "list-item" && !element.prev && name === "p";
    if (isItem && textIn(element)) this.transcript.add("• ");
    this.inline(element, marksOf(properties, {}));
    this.transcript.end({
      level: name === "h" ? Number(attribs["outline-level"] ?? 1) : undefined,
      ...(names.includes("Horizontal_20_Line") ? { role: "break" } : named),
      ...outer,
      centred: properties["text-align"] === "center",
      newPage: properties["break-before"] === "page",
      indent: points(properties["margin-left"]),
    });
    if (properties["break-after"] === "page") this.transcript.turnPage();
    for (const box of this.boxes.splice(0)) this.block(box);
  }

  private inline(parent: Element, marks: Marks): void {
    const add = (text: string) => this.transcript.add(text, { ...marks, comments: this.comments.take() });
    for (const node of parent.children) {
      if (isText(node)) add(node.data.replace(/[ \t\r\n]+/g, " "));
      if (!isTag(node)) continue;
      const { name, attribs } = node;
      if (name === "s") add(" ".repeat(Math.min(80, Math.max(1, Number(attribs.c) || 1))));
      else if (name === "tab") add("\t");
      else if (name === "line-break") add("\n");
      else if (name === "note") new OdtReader(this.styles, this.transcript.footnote()).block(node);
      else if (name === "annotation") this.annotation(node);
      else if (name === "annotation-end") this.comments.close(attribs.name ?? "");
      else if (name === "frame") this.boxes.push(node);
      else if (name === "span")
        this.inline(node, marksOf(this.styles.resolve("text", attribs["style-name"]).properties, marks));
      else if (name !== "ruby-text") this.inline(node, marks);
    }
  }

  private annotation(element: Element): void {
    const key = element.attribs.name ?? `unnamed ${this.unnamed++}`;
    const body = this.transcript.comment(key, textIn(child(element, "creator")), textIn(child(element, "date")));
    new OdtReader(this.styles, body).block(element);
    if (this.ranges.has(key)) this.comments.open(key);
    else this.comments.close(key);
  }
}

export async function readOdt(files: Files, transcript: Transcript): Promise<void> {
  if (first(await optionalXml(files, "META-INF/manifest.xml"), "encryption-data")) throw passwordNeeded();
  const meta = await optionalXml(files, "meta.xml");
  transcript.properties = { title: textIn(first(meta, "title")), author: textIn(first(meta, "initial-creator")) };
  const styles = new Styles();
  styles.add(await optionalXml(files, "styles.xml"));

  const xml = await xmlText(files, "content.xml");
  const ended = new Set([...xml.matchAll(/annotation-end \w+:name="([^"]*)"/g)].map((match) => match[1]!));
  let reader: OdtReader | undefined;
  parseXml(xml, {
    parent: "text",
    take(element) {
      // The file's automatic styles come before its text, and so are in the tree by now.
      if (!reader) styles.add(element.parent?.parent?.parent ?? element);
      reader ??= new OdtReader(styles, transcript, ended);
      reader.block(element);
    },
  });
}
