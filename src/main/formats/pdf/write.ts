import { buffer } from "node:stream/consumers";
import PdfDocument from "pdfkit";
import { textOfRuns } from "../../../shared/runs";
import { type Edition, linesOf, PAPERS } from "../edition";
import { GENERATOR } from "../style-names";
import { REGULAR } from "./fonts";
import { Pages } from "./pages";

export async function writePdf({ manuscript, look, language, report, warn }: Edition): Promise<Uint8Array> {
  const { title, author, sections } = manuscript;
  const info = { Title: title, Author: author, Creator: GENERATOR };
  const pdf = new PdfDocument({ autoFirstPage: false, font: REGULAR, lang: language, displayTitle: true, info });
  const bytes = buffer(pdf);
  const pages = new Pages(pdf, PAPERS[look.paper]);

  pages.turn(0.22);
  pages.set([{ text: title }], { scale: 2.4, centred: true });
  pages.skip(2);
  pages.set([{ text: author }], { scale: 1.25, centred: true });

  for (const [index, section] of sections.entries()) {
    report(`Laying out ${section.title || "the text"} (${index + 1} of ${sections.length})…`);
    if (section.title || index === 0) pages.turn({ part: 0.22, chapter: 0.1, note: 0 }[section.kind]);
    if (section.title) {
      pdf.outline.addItem(section.title);
      pages.set([{ text: section.title }], { scale: section.kind === "part" ? 1.9 : 1.45, centred: true });
      pages.skip(2);
    }
    let last = "";
    for (const { kind, runs } of linesOf(section, index)) {
      const isBreak = kind === "separator" || kind === "break";
      const shape = isBreak
        ? "break"
        : kind === "quote"
          ? "quote"
          : section.kind === "note" || textOfRuns(runs).includes("\n")
            ? "lines"
            : "prose";
      if (last && (shape !== "prose" || last !== "prose")) pages.skip(0.5);
      if (isBreak) {
        pages.keep(3.5);
        pages.set([{ text: look.separator }], { centred: true });
      } else
        pages.set(runs, { indent: shape === "prose" && last === "prose" ? 1.4 : 0, inset: shape === "quote" ? 2 : 0 });
      last = shape;
    }
  }
  pdf.end();

  const missing = [...pages.fonts.missing];
  if (missing.length > 0) {
    warn(
      `The PDF’s fonts lack ${missing.slice(0, 10).join(" ")}${missing.length > 10 ? " and more" : ""}; DOCX and EPUB keep every character.`,
    );
  }
  return bytes;
}
