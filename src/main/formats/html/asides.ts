import type { Transcript } from "../transcript";

/** Reads what the Markdown dialect has put into a <span>'s attributes. Returns whether there was any such thing. */
export function readAside(attributes: Record<string, string>, transcript: Transcript): boolean {
  const { "data-comment": comment, "data-footnote": footnote, "data-embedded": embedded } = attributes;
  if (comment) transcript.remark(comment);
  else if (footnote) transcript.footnote().addLines(footnote);
  else if (embedded && /\.(png|jpe?g|gif|webp|svg|bmp)(\||$)/i.test(embedded)) transcript.picture();
  else if (embedded) transcript.tally.omit("embedded note", embedded);
  else return false;
  return true;
}
