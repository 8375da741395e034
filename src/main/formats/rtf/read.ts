import { plainRtf } from "../count/plain";
import { isContentsField, linkIn, symbolIn } from "../fields";
import { OpenComments } from "../open-comments";
import { lookOfStyle } from "../style-names";
import type { Look, Marks } from "../paragraph";
import type { Transcript } from "../transcript";
import { Fonts } from "./fonts";
import { format, isRuled, type Layout } from "./formatting";
import { SIGNS, type Token, tokensOf } from "./tokens";

/** Groups whose text is a value to keep, and not part of the story. */
const VALUES = /^(title|author|fldinst|atrfstart|atrfend|atnref|atnauthor)$/;
const UNSEEN =
  /^(header[lrf]?|footer[lrf]?|colortbl|fonttbl|stylesheet|info|pict|object|nonshppict|shprslt|nonesttables|NeXTGraphic|xe|tc)$/;

/** What holds until the end of a group. */
interface State {
  /** Where text goes. With neither this nor a `value`, nowhere. */
  out?: Transcript;
  value?: { text: string };
  table?: string;
  marks: Marks;
  look: Layout;
  style?: number;
  font?: number;
  /** How many bytes stand in for each \u character, for older programs. */
  standIns: number;
  field?: { instruction: string; hasResult?: boolean };
  /** Called as the group closes. */
  close?: () => void;
}

class RtfReader {
  private state: State;
  private readonly outer: State[] = [];
  private readonly styles = new Map<number, Look>();
  private readonly fonts = new Fonts();
  private readonly values = new Map<string, string>();
  private readonly comments: OpenComments;
  private isInCell = false;
  private bytes = "";
  private toSkip = 0;
  private isOptional = false;
  private unnamed = 0;

  constructor(private readonly main: Transcript) {
    this.state = { out: main, marks: {}, look: {}, standIns: 1 };
    this.comments = new OpenComments(main);
  }

  take(token: Token): void {
    if (token.kind === "bytes") {
      if (this.state.table === "fonttbl") this.fonts.addToName(this.state.font, token.bytes);
      else if (this.state.out ?? this.state.value) this.bytes += token.bytes.slice(this.toSkip);
      this.toSkip = Math.max(0, this.toSkip - token.bytes.length);
      return;
    }
    this.flush();
    this.toSkip = 0;
    const { state } = this;
    if (token.kind === "word") this.word(token.word, token.value);
    else if (token.kind === "open") {
      this.outer.push(state);
      this.state = { ...state, marks: { ...state.marks }, look: { ...state.look }, close: undefined };
      if (state.table === "stylesheet" && !state.value) this.defineStyle(this.state);
    } else {
      if (state.close) state.close();
      if (this.outer.length === 1 && !this.main.isBlank) this.endParagraph();
      this.state = this.outer.pop()!;
    }
  }

  private flush(): void {
    if (!this.bytes) return;
    this.write(this.fonts.decode(this.bytes, this.state.font), true);
    this.bytes = "";
  }

  /** @param isStored The text is as the file stores it for the current font, and not a character by its name. */
  private write(text: string, isStored = false): void {
    const { out, value, marks, look, field } = this.state;
    if (value) value.text += text;
    if (!out) return;
    if (field) field.hasResult = true;
    if (look.inTable && !this.isInCell) out.openCell();
    this.isInCell ||= Boolean(look.inTable);
    const isKept = !marks.hidden && !marks.deleted && !marks.struck;
    const linked = /scrivcmt:\/\/([\w-]+)/.exec(field?.instruction ?? "")?.[1];
    const comments = linked ? [linked] : out === this.main && isKept ? this.comments.take() : [];
    const font = isStored ? this.fonts.nameOf(this.state.font) : undefined;
    out.add(text, { size: 12, ...marks, underline: marks.underline && !field, font, comments });
  }

  private endParagraph(): void {
    const { out, look, style, marks, field } = this.state;
    if (!out || marks.deleted) return;
    const seen = { ...look, ...(look.hangs && { indent: 0 }), ...this.styles.get(style ?? 0) };
    if (isContentsField(field?.instruction ?? "")) seen.role = "contents";
    out.end(out.isEmpty && isRuled(look) && !seen.level ? { role: "break" } : seen);
  }

  private openField(state: State): void {
    const outer = state.field?.instruction ?? "";
    const field: State["field"] = { instruction: isContentsField(outer) ? outer : "" };
    state.field = field;
    state.close = () => {
      if (!field.hasResult) state.out?.add(symbolIn(field.instruction) ?? "");
      state.out?.link(linkIn(field.instruction));
    };
  }

  private defineStyle(state: State): void {
    const value = (state.value = { text: "" });
    state.close = () => {
      if (state.style !== undefined) this.styles.set(state.style, lookOfStyle(value.text.replace(/[,;].*/, "").trim()));
    };
  }

  /** Whether the word begins a group of its own kind. */
  private destination(word: string): boolean {
    const { state, main } = this;
    if (VALUES.test(word)) {
      const value = { text: "" };
      Object.assign(state, { out: undefined, value, close: () => this.keep(word, value.text.trim()) });
    } else if (word === "footnote" && state.out) {
      const note = state.out.footnote();
      Object.assign(state, { out: note, marks: {}, look: {}, close: () => note.end() });
    } else if (word === "annotation") {
      const value = { text: "" };
      Object.assign(state, { out: undefined, value, close: () => this.annotate(value.text) });
    } else if (word === "field") this.openField(state);
    else if (word === "nesttableprops") main.closeRow();
    else if (word === "shptxt") state.out = main;
    else if (UNSEEN.test(word) || this.isOptional) {
      if (state.out && /^(pict|shppict|object|NeXTGraphic)$/.test(word)) main.tally.leaveOut("picture");
      Object.assign(state, { out: undefined, value: undefined, table: word });
    } else return false;
    return true;
  }

  private keep(name: string, text: string): void {
    if (name === "title" || name === "author") this.main.properties[name] = text;
    else if (name === "fldinst" && this.state.field) this.state.field.instruction += text;
    else if (name === "atrfstart") this.comments.open(text);
    else if (name === "atrfend") this.comments.close(text);
    else this.values.set(name, text);
  }

  private annotate(text: string): void {
    const key = this.values.get("atnref") ?? `unnamed ${this.unnamed++}`;
    this.main.comment(key, this.values.get("atnauthor")).addLines(text);
    this.comments.close(key);
    this.values.clear();
  }

  private word(word: string, value?: number): void {
    const isDestination = word !== "*" && this.destination(word);
    this.isOptional = word === "*";
    if (isDestination) return;
    const { state } = this;
    if (SIGNS.has(word)) this.write(SIGNS.get(word)!);
    else if (word === "u") {
      const code = (value ?? 0) & 0xffff;
      this.write(String.fromCharCode(code), code >> 8 === 0xf0);
      this.toSkip = state.standIns;
    } else if (word === "par") {
      if (state.value) this.write("\n");
      this.endParagraph();
    } else if (word === "cell" || word === "nestcell") {
      if (state.out && !state.out.isBlank) this.endParagraph();
      if (this.isInCell) state.out?.closeCell();
      this.isInCell = false;
    } else if (word === "row") state.out?.closeRow();
    else if (word === "page" || word === "sect") {
      if (state.out && !state.out.isBlank) this.endParagraph();
      state.out?.turnPage();
    } else if (word === "plain") Object.assign(state, { marks: {}, font: undefined });
    else if (word === "pard") Object.assign(state, { look: {}, style: undefined });
    else if (word === "s") state.style = value;
    else if (word === "f") state.font = value;
    else if (word === "uc") state.standIns = value ?? 1;
    else {
      format(word, value, state.marks, state.look);
      this.fonts.take(word, value, state.font);
    }
  }
}

/** Reads the text, and leaves the second count to the caller. */
export function readRtfText(bytes: Buffer, transcript: Transcript): void {
  const reader = new RtfReader(transcript);
  for (const token of tokensOf(bytes)) reader.take(token);
}

export function readRtf(bytes: Buffer, transcript: Transcript): void {
  readRtfText(bytes, transcript);
  transcript.tally.sources.push(plainRtf(bytes));
}
