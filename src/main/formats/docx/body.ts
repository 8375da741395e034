/** The paragraphs and runs of a Word file's text, of a footnote or of a comment. */
import { type Element, isTag } from "domhandler";
import { textContent } from "domutils";
import { isContentsField, linkIn, symbolIn } from "../fields";
import { child, every, first, textIn } from "../markup";
import { OpenComments } from "../open-comments";
import type { Look } from "../paragraph";
import type { Transcript } from "../transcript";
import type { Relations } from "./package";
import { type ParagraphStyle, type Styles, valueIn } from "./styles";

const SIGNS: Record<string, string> = { tab: "\t", ptab: "\t", cr: "\n", noBreakHyphen: "-" };

/** Settings, and a second copy of a drawing for older programs. */
const UNSEEN = /^(Fallback|rt|sdtPr|sectPr|[pr]Pr)$/;

/** A tracked deletion, and the old home of moved text. */
const DELETED = /^(del|moveFrom)$/;

export interface Parts {
  styles: Styles;
  labelOf: (list: Element | undefined) => string;
  /** Footnotes and endnotes, by kind and id. */
  notes: Map<string, Element>;
  /** Those of the part that is being read. */
  relations: Relations;
  noteRelations: Record<string, Relations>;
}

type Paragraph = ParagraphStyle & { boxes: Element[] };

/** What Word itself reads, where a run offers older programs something else. */
function chosen(element: Element): Element[] {
  if (element.name !== "AlternateContent") return [element];
  const choice = child(element, "Choice");
  const isKnown = choice?.children.some((each) => isTag(each) && /^(drawing|pict|symEx|t)$/.test(each.name));
  return (isKnown ? choice : (child(element, "Fallback") ?? choice))?.children.filter(isTag) ?? [];
}

export class DocxReader {
  private readonly comments: OpenComments;
  /** The instructions of the fields that are open. */
  private readonly fields: string[] = [];
  private fieldIsEmpty = false;

  constructor(
    private readonly parts: Parts,
    private readonly transcript: Transcript,
  ) {
    this.comments = new OpenComments(transcript);
  }

  /** Reads a paragraph, or a table or other container of them. */
  block(element: Element, outer: Look = {}): void {
    const { transcript } = this;
    if (this.anchor(element) || UNSEEN.test(element.name)) return;
    if (DELETED.test(element.name) || child(child(element, "trPr"), "del")) return this.deletion(element);
    if (element.name === "p") return this.paragraph(element, outer);
    if (element.name === "altChunk") transcript.tally.leaveOut("embedded document");
    if (element.name === "tc") transcript.openCell();
    const isContents = /contents/i.test(first(child(element, "sdtPr"), "docPartGallery")?.attribs.val ?? "");
    for (const each of element.children.filter(isTag)) this.block(each, isContents ? { role: "contents" } : outer);
    if (element.name === "tc") transcript.closeCell();
    if (element.name === "tr") transcript.closeRow();
  }

  private deletion(element: Element): void {
    const texts = [...every(element, "delText"), ...every(element, "t")];
    this.transcript.add(texts.map((text) => textContent(text)).join(""), { deleted: true });
    for (const each of every(element, "commentReference")) this.anchor(each);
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
    const isRule = transcript.isEmpty && paragraph.isRuled && (element.parent as Element).name !== "tc";
    if (!runsOn) transcript.end(isRule ? { role: "break" } : paragraph.look);
    if (child(own, "sectPr") && valueIn(child(own, "sectPr"), "type") !== "continuous") transcript.turnPage();
    for (const box of paragraph.boxes) this.block(box);
  }

  private inline(parent: Element, paragraph: Paragraph): void {
    for (const element of parent.children.filter(isTag)) {
      const { name, attribs } = element;
      if (this.anchor(element) || UNSEEN.test(name)) continue;
      if (DELETED.test(name)) this.deletion(element);
      else if (name === "r") this.run(element, paragraph);
      else this.inline(element, paragraph);
      if (name === "hyperlink") this.transcript.link(this.parts.relations.targetOf(attribs.id));
      if (name === "fldSimple") this.endField(attribs.instr ?? "", !textIn(element));
    }
  }

  /** @param isEmpty The file holds no result for the field. */
  private endField(instruction: string, isEmpty: boolean): void {
    if (isEmpty) this.transcript.add(symbolIn(instruction) ?? "");
    this.transcript.link(linkIn(instruction));
  }

  private run(run: Element, paragraph: Paragraph): void {
    const { transcript, fields } = this;
    const marks = this.parts.styles.run(child(run, "rPr"), paragraph.runDefaults);
    if ((run.parent as Element).name === "hyperlink" || fields.some(linkIn)) marks.underline = false;
    const add = (text: string, font = marks.font) => {
      if (fields.some(isContentsField)) paragraph.look.role = "contents";
      const isKept = !marks.hidden && !marks.struck;
      this.fieldIsEmpty = false;
      transcript.add(text, { ...marks, font, comments: isKept ? this.comments.take() : [] });
    };

    for (const element of run.children.filter(isTag).flatMap(chosen)) {
      const { name, attribs } = element;
      if (this.anchor(element)) continue;
      if (name === "t") add(textContent(element).replace(/[\r\n]/g, " "));
      else if (Object.hasOwn(SIGNS, name)) add(SIGNS[name]!);
      else if (name === "br" && attribs.type === "page") transcript.turnPage(paragraph.look);
      else if (name === "br") add("\n");
      else if (name === "sym") add(String.fromCharCode(parseInt(attribs.char ?? "", 16)), attribs.font);
      else if (name === "symEx") add(String.fromCodePoint(parseInt(attribs.char ?? "", 16) || 0), attribs.font);
      else if (name === "instrText" && fields.length > 0) fields.push(fields.pop()! + textContent(element));
      else if (name === "fldChar" && attribs.fldCharType === "begin") {
        fields.push("");
        this.fieldIsEmpty = true;
      } else if (name === "fldChar" && attribs.fldCharType === "end")
        this.endField(fields.pop() ?? "", this.fieldIsEmpty);
      else if (/^(foot|end)noteReference$/.test(name)) this.note(`${name.replace("Reference", "")} ${attribs.id}`);
      else if (/^(drawing|pict|object)$/.test(name)) this.drawing(element, paragraph);
      else if (name === "ruby") this.inline(element, paragraph);
    }
  }

  private note(key: string): void {
    const note = this.parts.notes.get(key);
    this.parts.notes.delete(key);
    if (!note) return;
    const relations = this.parts.noteRelations[note.name]!;
    new DocxReader({ ...this.parts, relations }, this.transcript.footnote()).block(note);
  }

  /** A text box is read after the paragraph that it hangs from. */
  private drawing(element: Element, paragraph: Paragraph): void {
    const boxes = every(element, "txbxContent").filter((box) => !isInBox(box, element));
    if (boxes.length > 0) paragraph.boxes.push(...boxes);
    else if (first(element, "rect")?.attribs.hr) this.transcript.end({ role: "break" });
    else this.transcript.picture(first(element, "docPr")?.attribs.descr);
  }
}

/** A box within a box is read with the paragraph that it hangs from. */
const isInBox = ({ parent }: Element, drawing: Element): boolean =>
  parent !== drawing && ((parent as Element).name === "txbxContent" || isInBox(parent as Element, drawing));
