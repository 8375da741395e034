import { checkMarkedLength, damaged } from "../source/limits";

export type Token =
  | { kind: "open" | "close" }
  | { kind: "word"; word: string; value?: number }
  /** Each character stands for a byte in the current code page. */
  | { kind: "bytes"; bytes: string };

const TOKEN = /([{}])|\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|\\'([0-9a-fA-F]{2})|\\([^])|[\r\n]+|([^\\{}\r\n]+)/y;
const DEEPEST = 500;

/** The tokens of an RTF document, up to the brace that closes it. */
export function* tokensOf(file: Buffer): Generator<Token> {
  const rtf = file.toString("latin1");
  checkMarkedLength([rtf], "rtf");
  let [at, depth] = [rtf.indexOf("{"), 0];
  do {
    TOKEN.lastIndex = at;
    const match = TOKEN.exec(rtf);
    if (!match || depth > DEEPEST) throw damaged("RTF file");
    const [, brace, word, value, hex, symbol, text] = match;
    at = TOKEN.lastIndex;
    if (brace) {
      depth += brace === "{" ? 1 : -1;
      yield { kind: brace === "{" ? "open" : "close" };
    } else if (word === "bin") at += Math.max(0, Number(value ?? 0));
    else if (word) yield { kind: "word", word, value: value === undefined ? undefined : Number(value) };
    else if (hex) yield { kind: "bytes", bytes: String.fromCharCode(parseInt(hex, 16)) };
    else if (symbol && "\\{}".includes(symbol)) yield { kind: "bytes", bytes: symbol };
    else if (symbol) yield { kind: "word", word: /[\r\n]/.test(symbol) ? "par" : symbol };
    else if (text) yield { kind: "bytes", bytes: text };
  } while (depth > 0);
}

/** The control words that stand for a character. */
export const SIGNS = new Map(
  Object.entries({
    ...{ line: "\n", tab: "\t", emdash: "—", endash: "–", bullet: "•", "~": "\u00a0", _: "-" },
    ...{ lquote: "‘", rquote: "’", ldblquote: "“", rdblquote: "”", emspace: "\u2003", enspace: "\u2002", qmspace: " " },
  }),
);

/** The code page of each font character set that has its own. */
export const CODE_PAGES = new Map(
  Object.entries({
    ...{ 77: "macintosh", 128: "cp932", 129: "cp949", 134: "cp936", 136: "cp950", 161: "cp1253", 162: "cp1254" },
    ...{ 163: "cp1258", 177: "cp1255", 178: "cp1256", 186: "cp1257", 204: "cp1251", 222: "cp874", 238: "cp1250" },
  }),
);
