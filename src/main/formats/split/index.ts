/** From paragraphs as a reader saw them to a title, chapters, scenes and notes. */
import type { Manuscript, Section } from "../../../shared/manuscript";
import type { Prose } from "../../../shared/prose";
import type { Transcript } from "../transcript";
import { blankBreaks, clean } from "./clean";
import { takeFront } from "./front";
import { blockOf, gather } from "./gather";
import { markContents, markNotes, markWrapping, takeLabels } from "./matter";
import { markStyledHeadings, markTitleHeadings, sortTitles } from "./styled";
import { lowerStrays } from "./strays";
import { type Extent, joinSubtitles, keepOneChapter, markTypedHeadings } from "./typed";

export { isInitial } from "./drop-caps";
export { settleParts } from "./gather";
export { isVerse } from "./line-ends";
export { reflow } from "./reflow";
export { endsSentence, isBreakMark, isEndMark, isSentence, namesItself } from "./signs";
export type { Extent } from "./typed";

/** A file's text with no search for headings, as for a scene that has a file to itself. */
export function proseOf(transcript: Transcript): Prose {
  return clean(transcript).map((each) => blockOf(each.role === "break" ? { ...each, role: "pause" } : each));
}

/** A footnote's number is no word of the story, so each note quotes the words that it followed. */
export function footnotesOf(transcripts: Transcript[]): Section[] {
  const prose = transcripts
    .flatMap(({ footnotes }) => footnotes)
    .flatMap(({ after, note }, index): Prose => [
      { kind: "paragraph", runs: [{ text: `${index + 1}. After “${after}”`, bold: true }] },
      ...proseOf(note),
    ]);
  return prose.length > 0 ? [{ kind: "note", title: "Footnotes", scenes: [{ prose }] }] : [];
}

/** The title is "" if the file gives none. */
export function split(transcript: Transcript, extent: Extent = "book"): Manuscript {
  const { exact } = transcript;
  let paragraphs = clean(transcript);
  const body = () => paragraphs.filter(({ role }) => role !== "matter" && role !== "contents" && role !== "furniture");

  if (exact) markStyledHeadings(body(), true);
  else {
    markWrapping(paragraphs);
    const labels = takeLabels(paragraphs);
    transcript.title ||= labels.title ?? "";
    transcript.author ||= labels.author ?? "";
    const listed = markContents(paragraphs);
    sortTitles(body());
    lowerStrays(body());
    markTitleHeadings(body(), transcript.title);
    markStyledHeadings(body(), false);
    markTypedHeadings(body(), listed, extent);
    if (extent === "chapter") keepOneChapter(body());
    const used = joinSubtitles(body());
    paragraphs = paragraphs.filter((each) => !used.has(each));
    markNotes(body());
  }
  const { title, author } = takeFront(paragraphs, transcript);
  const sections = gather(paragraphs, exact ? new Set() : blankBreaks(paragraphs));
  return { title, author, sections: [...sections, ...footnotesOf([transcript])], comments: transcript.comments };
}
