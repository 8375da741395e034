import { isUtf8 } from "node:buffer";
import sniff from "html-encoding-sniffer";
import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { Problem } from "../../../shared/problem";

const ENCODINGS = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"];

const withPlainLineEnds = (text: string) => text.replace(/\r{1,2}\n|\r/g, "\n");

/** A text file's text, with "\n" for every kind of line end. */
export function decodeText(bytes: Buffer): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  if (!encoding)
    throw new Problem("This file does not hold text, so save the manuscript as .docx or .txt.", "not-text");
  return withPlainLineEnds(iconv.decode(bytes, encoding));
}

/** The encoding that a page names in a byte order mark, an XML declaration or a <meta>, or else UTF-8. */
function declaredIn(bytes: Buffer): string {
  const label = /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(bytes.toString("latin1", 0, 200))?.[1];
  return sniff(bytes, { transportLayerEncodingLabel: label, defaultEncoding: "UTF-8" });
}

/** An editor that saves a page as Unicode leaves its old declaration in place, so that counts only for other bytes. */
export function decodeHtml(bytes: Buffer): string {
  const declared = declaredIn(bytes);
  if (/^UTF/.test(declared) || isUtf8(bytes) || !iconv.encodingExists(declared)) return decodeText(bytes);
  return withPlainLineEnds(iconv.decode(bytes, declared));
}

export const decodeXml = (bytes: Buffer) => (isUtf8(bytes) ? new TextDecoder().decode(bytes) : decodeHtml(bytes));
