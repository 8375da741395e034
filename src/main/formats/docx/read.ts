import { posix } from "node:path";
import { type Element, isTag } from "domhandler";
import { textContent } from "domutils";
import { child, every, first, optionalXml, parseXml, textIn, xmlText } from "../markup";
import { OpenComments } from "../open-comments";
import type { Files } from "../source/files";
import type { Look, Transcript } from "../transcript";
import { OWN_STYLE } from "./own-styles";
import { isOn, numberer, Styles, valueIn } from "./styles";

const SIGNS: Record<string, string> = { tab: "\t", ptab: "\t", cr: "\n", noBreakHyphen: "-" };

/** Tracked deletions, the old home of moved text, and a second copy of a drawing for older programs. */
const GONE = /^(del|moveFrom|Fallback|rt|sdtPr|sectPr|[pr]Pr)$/;

interface Parts {
  styles: Styles;
  labelOf: (list: Element | undefined) => string;
  /** Footnotes and endnotes, by kind and id. */
  notes: Map<string, Element>;
}

type Paragraph = ReturnType<Styles["paragraph"]> & { boxes: Element[] };

class DocxReader {
  private readonly comments: OpenComments;
  /** The instructions of the fields that are open. */
  private readonly fields: string[] = [];

  constructor(
    private readonly parts: Parts,
    private readonly transcript: Transcript,
  ) {
    this.comments = new OpenComments(transcript);
  }

  /** Reads a paragraph, or a table or other container of them. */
  block(element: Element, outer: Look = {}): void {
    if (this.anchor(element) || GONE.test(element.name) || child(child(element, "trPr"), "del")) return;
    if (element.name === "p") return this.paragraph(element, outer);
    if (element.name === "altChunk") this.transcript.tally.leaveOut("embedded document");
    const isContents = /contents/i.test(first(child(element, "sdtPr"), "docPartGallery")?.attribs.val ?? "");
    for (const each of element.children.filter(isTag)) this.block(each, isContents ? { role: "contents" } : outer);
  }

  private anchor({ name, attribs: { id = "" } }: Element): boolean {
    if (name === "commentRangeStart") this.comments.open(id);
    else if (name === "commentRangeEnd" || name === "commentReference") this.comments.close(id);
    else return false;
    return true;
  }

  private paragraph(element: Element, outer: Look): void {
    const { transcript, parts } = this;
    const own = child(element, "pPr");
    const paragraph: Paragraph = { ...parts.styles.paragraph(own), boxes: [] };
    const mark = child(own, "rPr");
    // Deleting a paragraph's mark runs it into the next.
    const runsOn = child(mark, "del") ?? child(mark, "moveFrom");
    const hasText = paragraph.look.level ?? first(element, "t");
    const label = !runsOn && hasText && transcript.isBlank ? parts.labelOf(paragraph.list) : "";
    if (label) transcript.add(`${label} `);
    Object.assign(paragraph.look, outer);
    this.inline(element, paragraph);
    const isRule = transcript.isBlank && child(child(own, "pBdr"), "bottom");
    if (!runsOn) transcript.end(isRule ? { role: "break" } : paragraph.look);
    if (child(own, "sectPr") && valueIn(child(own, "sectPr"), "type") !== "continuous") transcript.turnPage();
    for (const box of paragraph.boxes) this.block(box);
  }

  private inline(parent: Element, paragraph: Paragraph): void {
    for (const element of parent.children.filter(isTag)) {
      if (element.name === "del") for (const each of every(element, "commentReference")) this.anchor(each);
      if (this.anchor(element) || GONE.test(element.name)) continue;
      if (element.name === "r") this.run(element, paragraph);
      else this.inline(element, paragraph);
    }
  }

  private run(run: Element, paragraph: Paragraph): void {
    const { transcript, fields } = this;
    const own = child(run, "rPr");
    const marks = this.parts.styles.run(own, paragraph.runDefaults);
    if ((run.parent as Element).name === "hyperlink") marks.underline = false;
    const isHidden = isOn(own, "vanish");
    if (isHidden && child(run, "t")) transcript.tally.leaveOut("hidden passage");
    const add = (text: string) => {
      if (fields.some((field) => /^\s*TOC\b/.test(field))) paragraph.look.role = "contents";
      if (!isHidden) transcript.add(text, { ...marks, comments: this.comments.take() });
    };

    for (const element of run.children.filter(isTag)) {
      const { name, attribs } = element;
      if (this.anchor(element)) continue;
      if (name === "t") add(textContent(element).replace(/[\r\n]/g, " "));
      else if (Object.hasOwn(SIGNS, name)) add(SIGNS[name]!);
      else if (name === "br" && attribs.type === "page") transcript.turnPage(paragraph.look);
      else if (name === "br") add("\n");
      else if (name === "sym") add(String.fromCharCode(parseInt(attribs.char ?? "", 16)));
      else if (name === "instrText" && fields.length > 0) fields.push(fields.pop()! + textContent(element));
      else if (name === "fldChar" && attribs.fldCharType === "begin") fields.push("");
      else if (name === "fldChar" && attribs.fldCharType === "end") fields.pop();
      else if (/^(foot|end)noteReference$/.test(name)) this.note(`${name.replace("Reference", "")} ${attribs.id}`);
      else if (/^(drawing|pict|object|AlternateContent)$/.test(name)) this.drawing(element, paragraph);
      else if (name === "ruby") this.inline(element, paragraph);
    }
  }

  private note(key: string): void {
    const note = this.parts.notes.get(key);
    this.parts.notes.delete(key);
    if (note) new DocxReader(this.parts, this.transcript.footnote()).block(note);
  }

  /** A text box is read after the paragraph that it hangs from. */
  private drawing(element: Element, paragraph: Paragraph): void {
    const boxes = every(child(element, "Choice") ?? element, "txbxContent");
    if (boxes.length > 0) paragraph.boxes.push(...boxes);
    else if (first(element, "rect")?.attribs.hr) this.transcript.end({ role: "break" });
    else this.transcript.tally.leaveOut("picture");
  }
}

/** The parts that a part's relationships name, by the last word of their type. */
async function related(files: Files, part: string): Promise<(type: string) => string> {
  const { dir, base } = posix.parse(part);
  const links = every(await optionalXml(files, posix.join(dir, "_rels", `${base}.rels`)), "Relationship");
  return (type) => {
    const target = links.find(({ attribs }) => attribs.Type?.endsWith(`/${type}`))?.attribs.Target ?? `${type}.xml`;
    return posix.resolve("/", dir, target).slice(1);
  };
}

export async function readDocx(files: Files, transcript: Transcript): Promise<void> {
  const named = (await related(files, ""))("officeDocument");
  const main = files.names.has(named) ? named : "word/document.xml";
  const partOf = await related(files, main);
  const part = (type: string) => optionalXml(files, partOf(type));
  const notes = [...every(await part("footnotes"), "footnote"), ...every(await part("endnotes"), "endnote")];
  const parts: Parts = {
    styles: new Styles(await part("styles")),
    labelOf: numberer(await part("numbering")),
    notes: new Map(notes.map((note) => [`${note.name} ${note.attribs.id}`, note])),
  };
  const core = await optionalXml(files, "docProps/core.xml");
  transcript.properties = { title: textIn(first(core, "title")), author: textIn(first(core, "creator")) };
  transcript.exact = parts.styles.has(OWN_STYLE);

  const reader = new DocxReader(parts, transcript);
  parseXml(await xmlText(files, main), { parent: "body", take: (element) => reader.block(element) });
  transcript.end();
  for (const comment of every(await part("comments"), "comment")) {
    const { id = "", author, date } = comment.attribs;
    new DocxReader(parts, transcript.comment(id, author, date)).block(comment);
  }
}
