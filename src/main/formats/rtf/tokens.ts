import { checkMarkedLength, damaged, DEEPEST, tooDeep } from "../source/limits";

export type Token =
  | { kind: "open" | "close" }
  | { kind: "word"; word: string; value?: number }
  /** Each character stands for a byte in the current code page. */
  | { kind: "bytes"; bytes: string };

const TOKEN = /([{}])|\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|\\'([0-9a-fA-F]{2})|\\([^])|[\r\n]+|([^\\{}\r\n]+)/y;

/** The tokens of an RTF document, up to the brace that closes it. */
export function* tokensOf(file: Buffer): Generator<Token> {
  const rtf = file.toString("latin1");
  checkMarkedLength([rtf], "rtf");
  let [at, depth] = [rtf.indexOf("{"), 0];
  do {
    TOKEN.lastIndex = at;
    const match = TOKEN.exec(rtf);
    if (!match) throw damaged("RTF file");
    if (depth > DEEPEST) throw tooDeep();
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
