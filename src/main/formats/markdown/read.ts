import { parseDocument } from "yaml";
import { readHtmlTree } from "../html/read";
import { parseHtml } from "../markup";
import { decodeText } from "../source/decode";
import { checkLength } from "../source/limits";
import type { Transcript } from "../transcript";
import { htmlOf } from "./dialect";

/** Takes the title and the author from a YAML or Pandoc header, and gives the text that follows it. */
function takeHeader(text: string, transcript: Transcript): string {
  const [pandoc, title = "", author = ""] = /^% (.+)\n(?:% ?(.*)\n)?(?:% ?.*\n)?/.exec(text) ?? [];
  if (pandoc) Object.assign(transcript, { title, author });
  const [header, yaml = ""] =
    /^\s{0,9}---[ \t]*\n(?=[\w-]+:|#)([^]{0,20000}?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/.exec(text) ?? [];
  if (!header || !/^[\w-]+:/m.test(yaml)) return text.slice(pandoc?.length);

  const field = (name: string) => {
    const [line, raw = ""] = new RegExp(`^${name}:(.*(?:\\n[ \\t-].*)*)`, "im").exec(yaml) ?? [];
    const document = parseDocument(`field:${raw}`, { schema: "failsafe" });
    // People write "title: Ebb: A Novel", which YAML does not allow.
    if (!line || document.errors.length > 0) return raw.trim();
    const { field } = document.toJS() as { field: unknown };
    return [field]
      .flat()
      .filter((value) => typeof value === "string")
      .join(", ")
      .trim();
  };
  Object.assign(transcript, { title: field("title"), author: field("authors?") });
  transcript.tally.leaveOut("header field", yaml.match(/^(?!title:|authors?:)[\w-]+:/gim)?.length ?? 0);
  return text.slice(header.length);
}

export function readMarkdown(bytes: Buffer, transcript: Transcript): void {
  checkLength(bytes);
  const html = htmlOf(takeHeader(decodeText(bytes), transcript));
  transcript.settled = true;
  transcript.tally.leaveOut("hidden remark", html.match(/<!--(?! (part|note) -->)/g)?.length ?? 0);
  readHtmlTree(parseHtml(html), transcript);
}
