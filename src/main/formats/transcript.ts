/** What a reader saw in a file: paragraphs and how they look. `split/` then decides what they are. */
import type { Comment } from "../../shared/project";
import { textOfRuns } from "../../shared/runs";
import type { Look, Marks, Paragraph, SeenRun } from "./paragraph";
import { countUpTo, LIMITS, tooLarge } from "./source/limits";
import { isInitial } from "./split/drop-caps";
import { shownIn } from "./symbol-fonts";
import { TableRow } from "./table-row";
import { Tally } from "./tally";

/** Control characters, soft hyphens and stray byte order marks. */
const INVISIBLE = /(?![\t\n])[\p{Cc}\u00ad\ufeff]/gu;

export class Transcript {
  paragraphs: Paragraph[] = [];
  /** The title and the author that the file declares, as an EPUB does. */
  title = "";
  author = "";
  /** The same from a document's properties, which are often stale, and so yield to the text. */
  properties = { title: "", author: "" };
  /** Its line breaks mean what they say, so nothing is rewrapped. */
  settled = false;
  /** Throughline wrote it, so its styles tell the whole structure. */
  exact = false;
  readonly footnotes: { after: string; note: Transcript }[] = [];

  private readonly ids = new Map<string, string>();
  private readonly remarks: (Omit<Comment, "text"> & { body: Transcript })[] = [];
  private readonly row = new TableRow();
  private runs: SeenRun[] = [];
  /** The runs of the open paragraph that say where a link leads. */
  private targets: SeenRun[] = [];
  /** What is being left out, until the next word that is kept. */
  private omitted?: { why: string; text: string };
  private hasOmitted = false;
  private smallest?: number;
  private gap = 0;
  private newPage = false;
  private inWord = false;
  private hasWords = false;

  constructor(readonly tally = new Tally()) {}

  add(raw: string, { italic, bold, underline, size, font, comments, hidden, struck, deleted }: Marks = {}): void {
    const text = (font ? shownIn(font, raw) : raw).replace(/[\v\u2028\u2029]/g, "\n").replace(INVISIBLE, "");
    if (!text) return;
    if (deleted || hidden || struck)
      return this.omit(deleted ? "tracked deletion" : hidden ? "hidden passage" : "struck passage", text);
    this.tally.addWords(countUpTo(LIMITS.words, /\S+/, text) - Number(this.inWord && /^\S/.test(text)));
    this.inWord = /\S/.test(text.at(-1)!);

    const run: SeenRun = { text };
    if (italic) run.italic = true;
    if (bold) run.bold = true;
    if (underline) run.underline = true;
    if (comments?.length) run.comments = comments.map((key) => this.idOf(key));
    this.runs.push(run);
    if (!/\S/.test(text)) return;
    this.hasWords = true;
    this.omitted = undefined;
    if (size) this.smallest = Math.min(size, this.smallest ?? size);
  }

  private omit(why: string, text: string): void {
    this.hasOmitted = true;
    if (this.omitted?.why === why) this.omitted.text += text;
    else if (/\S/.test(text)) this.omitted = this.tally.omit(why, text);
  }

  /** Follows the words of a link with its address, if it leads out of the book and they do not say where. */
  link(target = ""): void {
    const address = /^(?:(?:https?|ftp):\/\/(?:www\.)?|mailto:)(.+?)\/?$/i.exec(target)?.[1];
    if (!address || this.isBlank || this.omitted || textOfRuns(this.runs.slice(-20)).includes(address)) return;
    const isSpaced = !this.inWord;
    this.add(`${isSpaced ? "" : " "}(${target.replace(/^mailto:/i, "")})${isSpaced ? " " : ""}`);
    this.targets.push(this.runs.at(-1)!);
  }

  /** A picture is left out, unless its description shows it to be an emoji or a paragraph's first letter. */
  picture(description = ""): void {
    if (this.isBlank && isInitial(description)) {
      this.add(description);
      this.end({ dropCap: "drawn" });
    } else if (/^(?=.*\p{Extended_Pictographic})[^\p{L}\s]+$/u.test(description)) this.add(description);
    else this.tally.leaveOut("picture");
  }

  openCell = () => this.row.openCell(this.paragraphs);
  closeCell = () => this.row.closeCell(this.paragraphs);

  closeRow(): void {
    this.row.close(this.paragraphs);
    this.gap = 0;
  }

  /** Whether the open paragraph has nothing to see yet. */
  get isBlank(): boolean {
    return !this.hasWords;
  }

  /** Whether it has nothing that was left out, either. */
  get isEmpty(): boolean {
    return !this.hasWords && !this.hasOmitted;
  }

  /** Ends the open paragraph. An empty one only widens the gap before the next. */
  end({ role, level, centred, indent, dropCap, ...look }: Look = {}): void {
    const isHeading = level !== undefined || role === "title";
    if (isHeading) for (const { text } of this.targets) this.tally.omit("link address", text);
    const runs = isHeading ? this.runs.filter((run) => !this.targets.includes(run)) : this.runs;
    this.newPage ||= Boolean(look.newPage);
    if (this.hasWords || role === "break" || role === "pause") {
      if (++this.tally.paragraphs > LIMITS.paragraphs) throw tooLarge("paragraphs");
      const { gap, newPage, smallest: size } = this;
      this.paragraphs.push({ role, level, centred, indent, dropCap, newPage, size, runs, text: textOfRuns(runs), gap });
      this.gap = 0;
      this.newPage = false;
    } else if (!this.hasOmitted) this.gap++;
    if (this.omitted) this.omitted.text += "\n";
    this.runs = [];
    this.targets = [];
    this.smallest = undefined;
    this.inWord = this.hasWords = this.hasOmitted = false;
  }

  /** A page break also ends any words before it as a paragraph that has this `look`. */
  turnPage(look?: Look): void {
    if (this.hasWords) this.end(look);
    this.newPage = true;
  }

  /** Starts a footnote to some words, and gives the transcript to read it into. */
  footnote(words = textOfRuns(this.runs.slice(-20))): Transcript {
    const note = new Transcript(this.tally);
    const before = words.slice(-80).trim().split(/\s+/);
    this.footnotes.push({ after: before.slice(-5).join(" "), note });
    return note;
  }

  /** Gives the transcript to read a comment into. `key` is the file's own name for it, as in `Marks.comments`. */
  comment(key: string, author = "", date = ""): Transcript {
    const body = new Transcript(this.tally);
    const created = Number.isNaN(Date.parse(date)) ? "" : new Date(date).toISOString();
    this.remarks.push({ id: this.idOf(key), author, created, body });
    return body;
  }

  /** Adds a comment that has no name or author, on the word before. */
  remark(text: string): void {
    const key = `remark ${this.remarks.length}`;
    this.comment(key).addLines(text);
    this.pin(key);
    // A line that holds only a comment is no blank line.
    this.hasOmitted = true;
  }

  /** Adds plain text, a paragraph a line. */
  addLines(text: string): void {
    for (const line of text.split("\n")) {
      this.add(line);
      this.end();
    }
  }

  /** Anchors a comment that was made at a point to the word before it. */
  pin(key: string): void {
    const runs = this.hasWords ? this.runs : (this.paragraphs.at(-1)?.runs ?? []);
    const index = runs.findLastIndex(({ text }) => /\S/.test(text));
    const run = runs[index];
    if (!run) return;
    const start = run.text.trimEnd().lastIndexOf(" ") + 1;
    const word = { ...run, text: run.text.slice(start), comments: [...(run.comments ?? []), this.idOf(key)] };
    runs.splice(index, 1, { ...run, text: run.text.slice(0, start) }, word);
  }

  /** Takes a comment's anchor off its words, and gives the text of their paragraph up to their end. */
  unpin(key: string): string {
    const id = this.idOf(key);
    let words = "";
    for (const { runs } of this.paragraphs) {
      const last = runs.findLastIndex(({ comments }) => comments?.includes(id));
      if (last < 0) continue;
      words = textOfRuns(runs.slice(0, last + 1));
      for (const run of runs) run.comments &&= run.comments.filter((other) => other !== id);
    }
    return words;
  }

  get comments(): Comment[] {
    const lines = ({ paragraphs }: Transcript) => paragraphs.map(({ text }) => text.trim());
    return this.remarks.map(({ body, ...comment }) => ({ ...comment, text: lines(body).join("\n") }));
  }

  /** Two files of one import may each have a comment "0". */
  private idOf(key: string): string {
    if (!this.ids.has(key)) this.ids.set(key, `imported-${++this.tally.comments}`);
    return this.ids.get(key)!;
  }
}
