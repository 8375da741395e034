import iconv from "iconv-lite";
import { isSymbolFont } from "../symbol-fonts";

/** The code page of each font character set that has its own. */
const CODE_PAGES: Record<number, number> = {
  ...{ 77: 10000, 128: 932, 129: 949, 134: 936, 136: 950, 161: 1253, 162: 1254, 163: 1258 },
  ...{ 177: 1255, 178: 1256, 186: 1257, 204: 1251, 222: 874, 238: 1250, 254: 437, 255: 850 },
};

const DOCUMENT_PAGES: Record<string, number> = { mac: 10000, pc: 437, pca: 850 };

function encodingOf(page: number | undefined): string | undefined {
  const name = { 10000: "macintosh", 65001: "utf-8" }[page ?? 0] ?? `cp${page}`;
  return iconv.encodingExists(name) ? name : undefined;
}

/** What an RTF file says of its fonts, by their numbers, and of the encoding of each one's text. */
export class Fonts {
  private readonly names = new Map<number | undefined, string>();
  private readonly encodings = new Map<number | undefined, string | undefined>();
  private encoding = "cp1252";
  private usual?: number;

  /** Takes a control word, if it is about fonts or encodings. */
  take(word: string, value: number | undefined, font: number | undefined): void {
    if (word === "deff") this.usual = value;
    else if (word === "fcharset") this.encodings.set(font, encodingOf(CODE_PAGES[value ?? 0]));
    else if (word === "cpg") this.encodings.set(font, this.encodings.get(font) ?? encodingOf(value));
    else if (word === "ansicpg" || Object.hasOwn(DOCUMENT_PAGES, word))
      this.encoding = encodingOf(DOCUMENT_PAGES[word] ?? value) ?? this.encoding;
  }

  addToName(font: number | undefined, text: string): void {
    this.names.set(font, (this.names.get(font) ?? "") + text.replace(";", ""));
  }

  nameOf(font = this.usual): string {
    return this.names.get(font) ?? "";
  }

  /** @param bytes A character for each byte. Those of a symbol font stay as they are. */
  decode(bytes: string, font = this.usual): string {
    if (!/[\x80-\xff]/.test(bytes) || isSymbolFont(this.nameOf(font))) return bytes;
    return iconv.decode(Buffer.from(bytes, "latin1"), this.encodings.get(font) ?? this.encoding);
  }
}
