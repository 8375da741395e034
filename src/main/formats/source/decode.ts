import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { Problem } from "../../../shared/problem";

const ENCODINGS = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"];

/** A text file's text, with "\n" for every kind of line end. */
export function decodeText(bytes: Buffer): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  if (!encoding)
    throw new Problem("This file does not hold text, so save the manuscript as .docx or .txt.", "not-text");
  return iconv.decode(bytes, encoding).replace(/\r{1,2}\n|\r/g, "\n");
}
