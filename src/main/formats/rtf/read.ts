import iconv from "iconv-lite";
import { OpenComments } from "../open-comments";
import { lookOfStyle } from "../style-names";
import type { Look, Marks, Transcript } from "../transcript";
import { CODE_PAGES, SIGNS, type Token, tokensOf } from "./tokens";

/** Groups whose text is a value to keep, and not part of the story. */
const VALUES = /^(title|author|fldinst|atrfstart|atrfend|atnref|atnauthor)$/;
const UNSEEN = /^(header[lrf]?|footer[lrf]?|colortbl|fonttbl|stylesheet|info|pict|object|nonshppict|shprslt|xe|tc)$/;

/** What holds until the end of a group. */
interface State {
  /** Where text goes. With neither this nor a `value`, nowhere. */
  out?: Transcript;
  value?: { text: string };
  table?: string;
  marks: Marks & { hidden?: boolean; deleted?: boolean };
  look: Look;
  style?: number;
  font?: number;
  /** How many bytes stand in for each \u character, for older programs. */
  standIns: number;
  field?: { instruction: string };
  /** Called as the group closes. */
  close?: () => void;
}

class RtfReader {
  private state: State;
  private readonly outer: State[] = [];
  private readonly styles = new Map<number, Look>();
  private readonly fonts = new Map<number | undefined, string | undefined>();
  private readonly values = new Map<string, string>();
  private readonly comments: OpenComments;
  private codePage = "cp1252";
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
      if (this.state.out ?? this.state.value) this.bytes += token.bytes.slice(this.toSkip);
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
    const page = this.fonts.get(this.state.font) ?? this.codePage;
    this.write(/[\x80-\xff]/.test(this.bytes) ? iconv.decode(Buffer.from(this.bytes, "latin1"), page) : this.bytes);
    this.bytes = "";
  }

  private write(text: string): void {
    const { out, value, marks, field } = this.state;
    if (value) value.text += text;
    if (!out || marks.hidden || marks.deleted) return;
    const comments = out === this.main ? this.comments.take() : [];
    const linked = /scrivcmt:\/\/([\w-]+)/.exec(field?.instruction ?? "")?.[1];
    out.add(text, { size: 12, ...marks, underline: marks.underline && !field, comments: linked ? [linked] : comments });
  }

  private endParagraph(): void {
    const { out, look, style, marks, field } = this.state;
    const isContents = /^\s*TOC\b/.test(field?.instruction ?? "");
    if (!marks.deleted) out?.end({ ...look, ...this.styles.get(style ?? 0), ...(isContents && { role: "contents" }) });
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
    } else if (word === "field") state.field = { instruction: state.field?.instruction ?? "" };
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
    const body = this.main.comment(key, this.values.get("atnauthor"));
    body.add(text);
    body.end();
    this.comments.close(key);
    this.values.clear();
  }

  private word(word: string, value?: number): void {
    const isDestination = word !== "*" && this.destination(word);
    this.isOptional = word === "*";
    if (isDestination) return;
    const { state } = this;
    const { marks, look } = state;
    const isOn = value !== 0;
    if (SIGNS.has(word)) this.write(SIGNS.get(word)!);
    else if (word === "u") {
      this.write(String.fromCharCode(value ?? 0));
      this.toSkip = state.standIns;
    } else if (word === "par" || word === "cell") {
      if (state.value) this.write("\n");
      this.endParagraph();
    } else if (word === "page" || word === "sect") {
      if (state.out && !state.out.isBlank) this.endParagraph();
      state.out?.turnPage();
    } else if (word === "i") marks.italic = isOn;
    else if (word === "b") marks.bold = isOn;
    else if (word === "ul" || word === "ulnone") marks.underline = word === "ul" && isOn;
    else if (word === "v") marks.hidden = isOn;
    else if (word === "deleted") marks.deleted = isOn;
    else if (word === "fs") marks.size = (value ?? 24) / 2;
    else if (word === "plain") Object.assign(state, { marks: {}, font: undefined });
    else if (word === "pard") Object.assign(state, { look: {}, style: undefined });
    else if (/^q[clrj]$/.test(word)) look.centred = word === "qc";
    else if (word === "li") look.indent = (value ?? 0) / 20;
    else if (word === "pagebb") look.newPage = isOn;
    else if (word === "outlinelevel") look.level = value !== undefined && value < 9 ? value + 1 : undefined;
    else if (word === "s") state.style = value;
    else if (word === "f") state.font = value;
    else if (word === "uc") state.standIns = value ?? 1;
    else if (word === "fcharset") this.fonts.set(state.font, CODE_PAGES.get(String(value)));
    else if (word === "mac") this.codePage = "macintosh";
    else if (word === "ansicpg" && iconv.encodingExists(`cp${value}`)) this.codePage = `cp${value}`;
  }
}

export function readRtf(bytes: Buffer, transcript: Transcript): void {
  const reader = new RtfReader(transcript);
  for (const token of tokensOf(bytes)) reader.take(token);
}
