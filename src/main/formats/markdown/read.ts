import { plainMarkdown } from "../count/plain";
import { readHtmlTree } from "../html/read";
import { parseHtml } from "../markup";
import { decodeText } from "../source/decode";
import { checkLength } from "../source/limits";
import type { Transcript } from "../transcript";
import { htmlOf } from "./dialect";
import { headerOf, textOf } from "./header";

/** Takes the title and the author from a YAML or Pandoc header, and gives the text that follows it. */
function takeHeader(text: string, transcript: Transcript): string {
  const [pandoc, title = "", author = ""] = /^% (.+)\n(?:% ?(.*)\n)?(?:% ?.*\n)?/.exec(text) ?? [];
  if (pandoc) Object.assign(transcript, { title, author });
  const header = headerOf(text);
  if (!header) return text.slice(pandoc?.length);
  const { fields } = header;
  transcript.title = textOf(fields.get("title"));
  transcript.author = textOf(fields.get("author") ?? fields.get("authors"));
  for (const [key, value] of fields) {
    if (!/^(title|authors?)$/.test(key)) transcript.tally.omit("header field", `${key}:${value}`);
  }
  return text.slice(header.length);
}

export function readMarkdown(bytes: Buffer, transcript: Transcript): void {
  checkLength(bytes);
  const text = decodeText(bytes);
  const html = htmlOf(takeHeader(text, transcript));
  transcript.settled = true;
  transcript.tally.sources.push(plainMarkdown(text));
  for (const [, remark = ""] of html.matchAll(/<!--(?! (?:part|note) -->)([^]{0,20000}?)-->/g)) {
    transcript.tally.omit("hidden remark", remark);
  }
  readHtmlTree(parseHtml(html), transcript);
}
