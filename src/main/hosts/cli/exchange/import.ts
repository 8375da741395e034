import type { Command } from "commander";
import type { ImportPreview } from "../../../../shared/exchange";
import { Problem } from "../../../../shared/problem";
import { print, type Printing } from "../output";
import { counted, offerForce } from "./arguments";
import { interruptibly, withSentences } from "./progress";

const MOST_LISTED = 10;

function summaryOf({ title, words, sections, comments, leftOut, omissions }: ImportPreview): string {
  const story = sections.filter(({ kind }) => kind !== "note");
  const counts = [
    counted(story.filter(({ kind, title }) => kind === "chapter" && title).length, "chapter"),
    counted(
      story.reduce((sum, { scenes }) => sum + scenes, 0),
      "scene",
    ),
    counted(words, "word"),
    ...(sections.length > story.length ? [counted(sections.length - story.length, "note")] : []),
    ...(comments > 0 ? [counted(comments, "comment")] : []),
  ];
  const passages = omissions
    .slice(0, MOST_LISTED)
    .map(({ why, words, opening }) => `  ${why}, ${counted(words, "word")}: ${opening}`);
  const more = omissions.length - passages.length;
  return [
    `“${title}”: ${counts.join(", ")}.`,
    ...(leftOut.length > 0 ? [`Left out: ${leftOut.join(", ")}.`] : []),
    ...passages,
    ...(more > 0 ? [`  ${counted(more, "more passage")}; --json lists them all.`] : []),
  ].join("\n");
}

/** The places of the notes with these headings. */
const placesOf = (headings: string[]) => (preview: ImportPreview) =>
  headings.map((heading) => {
    const place = preview.sections.findIndex(
      ({ title, headed }) => headed && title.toLowerCase() === heading.toLowerCase(),
    );
    if (place < 0) throw new Problem(`No note is headed “${heading}”: --preview lists them.`, "bad-call");
    return place;
  });

type ImportOptions = Printing & { title?: string; chapter?: string[]; force?: boolean; preview?: boolean };

async function runImport(file: string, folder: string, options: ImportOptions) {
  const { prepareImport } = await import("../../../services/story-file");
  const { title, chapter = [], force } = options;
  const { preview, finish } = await withSentences((report) =>
    prepareImport(file, { title, asChapters: placesOf(chapter) }, report),
  );
  if (options.preview) {
    const rows = preview.sections.map(
      ({ kind, title, words }) => `${kind.padEnd(8)}${title || "(no heading)"}, ${counted(words, "word")}`,
    );
    return print(options, preview, () => [...rows, summaryOf(preview)].join("\n"));
  }
  const project = await interruptibly((signal) => finish(folder, { replace: force, signal })).catch(offerForce(force));
  print(options, { project, ...preview }, () => `Imported ${summaryOf(preview)}`);
}

export function addImport(program: Command): void {
  program
    .command("import")
    .description("make a project from DOCX, ODT, RTF, EPUB, HTML, Markdown, text, Scrivener, novelWriter or a folder")
    .argument("<file>", "the manuscript")
    .argument("<project>", "the folder to make")
    .option("--title <title>", "in place of the title that is found")
    .option(
      "--chapter <heading>",
      "keep this note, such as an Introduction, as a chapter; repeat it",
      (heading, all?: string[]) => [...(all ?? []), heading],
    )
    .option("--preview", "show how it would be split, and make nothing")
    .option("--force", "replace the text of a project that is there; the old text stays in a snapshot")
    .option("--json", "print one object")
    .action(runImport);
}
