/** What a reader saw in a file: paragraphs and how they look. `split/` then decides what they are. */
import type { Comment } from "../../shared/project";
import type { Run } from "../../shared/prose";
import { textOfRuns } from "../../shared/runs";
import { Allowance } from "./source/files";
import { countUpTo, LIMITS, tooLarge } from "./source/limits";

/**
 * "scene" and "note" are the headings of those. "matter" is front or back matter. "furniture" is what the format adds
 * to the writer's words, and an export would add again.
 */
export type Role =
  | ("title" | "subtitle" | "part" | "chapter" | "scene" | "note")
  | ("quote" | "break" | "pause")
  | ("contents" | "matter" | "furniture");

export interface Look {
  role?: Role;
  /** A heading's level, from 1. */
  level?: number;
  centred?: boolean;
  newPage?: boolean;
  /** The left indent and the size of the letters, in points. */
  indent?: number;
  size?: number;
}

export interface Marks {
  italic?: boolean;
  bold?: boolean;
  underline?: boolean;
  size?: number;
  comments?: string[];
}

export type SeenRun = Run & { underline?: true };

export interface Paragraph extends Look {
  runs: SeenRun[];
  text: string;
  /** How many empty paragraphs or lines come before it. */
  gap: number;
  underlined?: boolean;
}

/** What all the files of one import have come to so far. */
export class Tally {
  readonly allowance = new Allowance();
  words = 0;
  paragraphs = 0;
  comments = 0;
  private readonly omitted = new Map<string, number>();

  /** @param thing A noun whose plural adds "s". */
  leaveOut(thing: string, count = 1): void {
    if (count > 0) this.omitted.set(thing, (this.omitted.get(thing) ?? 0) + count);
  }

  get leftOut(): string[] {
    return [...this.omitted].map(([thing, count]) => `${count} ${thing}${count === 1 ? "" : "s"}`);
  }
}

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
  private runs: SeenRun[] = [];
  private smallest?: number;
  private gap = 0;
  private newPage = false;
  private inWord = false;
  private hasWords = false;

  constructor(readonly tally = new Tally()) {}

  add(raw: string, { italic, bold, underline, size, comments }: Marks = {}): void {
    const text = raw.replace(/[\v\u2028\u2029]/g, "\n").replace(INVISIBLE, "");
    if (!text) return;
    this.tally.words += countUpTo(LIMITS.words, /\S+/, text) - Number(this.inWord && /^\S/.test(text));
    if (this.tally.words > LIMITS.words) throw tooLarge("words");
    this.inWord = /\S/.test(text.at(-1)!);

    const run: SeenRun = { text };
    if (italic) run.italic = true;
    if (bold) run.bold = true;
    if (underline) run.underline = true;
    if (comments?.length) run.comments = comments.map((key) => this.idOf(key));
    this.runs.push(run);
    if (!/\S/.test(text)) return;
    this.hasWords = true;
    if (size) this.smallest = Math.min(size, this.smallest ?? size);
  }

  /** Whether the open paragraph has nothing to see yet. */
  get isBlank(): boolean {
    return !this.hasWords;
  }

  /** Ends the open paragraph. An empty one only widens the gap before the next. */
  end(look: Look = {}): void {
    const { runs, gap } = this;
    const newPage = this.newPage || look.newPage;
    if (this.hasWords || look.role === "break" || look.role === "pause") {
      if (++this.tally.paragraphs > LIMITS.paragraphs) throw tooLarge("paragraphs");
      const { role, level, centred, indent } = look;
      const [size, text] = [this.smallest, textOfRuns(runs)];
      this.paragraphs.push({ role, level, centred, indent, newPage, size, underlined: false, runs, text, gap });
      [this.gap, this.newPage] = [0, false];
    } else {
      [this.gap, this.newPage] = [gap + 1, Boolean(newPage)];
    }
    [this.runs, this.smallest, this.inWord, this.hasWords] = [[], undefined, false, false];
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
