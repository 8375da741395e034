/** One text of a Scrivener project, with the notes and comments that belong to it. */
import type { Element } from "domhandler";
import { textContent } from "domutils";
import { textOfRuns } from "../../../shared/runs";
import { plainRtf } from "../count/plain";
import { readRtfText } from "../rtf/read";
import { dealRuns } from "../runs";
import type { Transcript } from "../transcript";

/** Scrivener keeps its styles, pictures, inline annotations and inline footnotes as tags in the text. */
const OPENING = String.raw`\{\\Scrv_(?:fn=|annot\s*(?:\\color=\{[^{}]*\}\s*)?(?:\\text=)?)`;
const CLOSING = String.raw`\\end_Scrv_(?:annot|fn)\}`;
const PICTURE = String.raw`\{\$SCRImageLink[^{}]{0,500}\}`;
const TAG = new RegExp(
  String.raw`(<!?\$Scr[^<>]{0,60}>|\{\\Scrv_ps=|\\end_Scrv_ps\}|${PICTURE}|${OPENING}|${CLOSING})`,
);

const isRtf = (bytes: Buffer) => /^\W{0,9}\{\\rtf/.test(bytes.toString("latin1", 0, 20));

/** A file's words by the plain route. */
export function plainScrivener(bytes: Buffer): string {
  return (isRtf(bytes) ? plainRtf(bytes) : bytes.toString()).replace(new RegExp(TAG, "g"), " ");
}

/** Takes the tags out. What an annotation or a footnote holds, over any number of paragraphs, becomes a note. */
function removeTags(transcript: Transcript): void {
  const { paragraphs } = transcript;
  const lastClosed = paragraphs.findLastIndex(({ text }) => new RegExp(CLOSING).test(text));
  let note: Transcript | undefined;
  let before = "";
  transcript.paragraphs = [];
  for (const [place, paragraph] of paragraphs.entries()) {
    const deal = dealRuns(paragraph.runs);
    // The story goes on in the paragraph in which the note began.
    const interrupted = note && before ? transcript.paragraphs.at(-1) : undefined;
    const runs = interrupted ? [...interrupted.runs] : [];
    for (const [index, piece] of paragraph.text.split(TAG).entries()) {
      const dealt = deal(piece.length);
      if (index % 2 === 0 && note) for (const run of dealt) note.add(run.text, run);
      else if (index % 2 === 0) runs.push(...dealt);
      else if (piece.startsWith("{$")) transcript.tally.leaveOut("picture");
      else if (/^\{\\Scrv_[fa]/.test(piece) && place <= lastClosed) {
        before = textOfRuns(runs).trim();
        note ??= transcript.footnote(before || (transcript.paragraphs.at(-1)?.text ?? ""));
      } else if (/^\\end_Scrv_[fa]/.test(piece)) {
        note?.end();
        note = undefined;
      }
    }
    note?.end();
    const text = textOfRuns(runs);
    if (interrupted) Object.assign(interrupted, { runs, text });
    else if (text.trim() || paragraph.role === "break") transcript.paragraphs.push({ ...paragraph, runs, text });
  }
}

function readAny(bytes: Buffer, transcript: Transcript): void {
  if (isRtf(bytes)) readRtfText(bytes, transcript);
  else transcript.addLines(bytes.toString());
}

/** RTF within XML may hold characters as they are, which a file of RTF cannot. */
function bodyOf(remark: Element): Buffer {
  const text = textContent(remark).trim();
  return Buffer.from(
    text.startsWith("{\\rtf") ? text.replace(/[^\0-\x7f]/g, (sign) => `{\\uc0\\u${sign.charCodeAt(0)} }`) : text,
  );
}

/** @param remarks The <Comment>s that the text's links name. One may be a footnote. */
export function readText(bytes: Buffer, remarks: Element[], transcript: Transcript): void {
  readAny(bytes, transcript);
  removeTags(transcript);
  for (const remark of remarks) {
    const { ID: key = "", Author: author, Date: date, Footnote: isFootnote } = remark.attribs;
    const body =
      isFootnote === "Yes" ? transcript.footnote(transcript.unpin(key)) : transcript.comment(key, author, date);
    readAny(bodyOf(remark), body);
    removeTags(body);
  }
}
