import path from "node:path";
import type { Command } from "commander";
import type { ImportPreview } from "../../../../shared/exchange";
import { print, type Printing } from "../output";
import { counted, offerForce } from "./arguments";

function summaryOf({ title, words, sections, comments, leftOut }: ImportPreview): string {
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
  return `“${title}”: ${counts.join(", ")}.${leftOut.length > 0 ? `\nLeft out: ${leftOut.join(", ")}.` : ""}`;
}

async function runImport(
  file: string,
  folder: string,
  options: Printing & { title?: string; force?: boolean; preview?: boolean },
) {
  const { importFile, previewFile } = await import("../../../services/story-file");
  const { title, force } = options;
  if (options.preview) {
    const preview = await previewFile(file);
    const rows = preview.sections.map(
      ({ kind, title, words }) => `${kind.padEnd(8)}${title || "(no heading)"}, ${counted(words, "word")}`,
    );
    return print(options, preview, () => [...rows, summaryOf(preview)].join("\n"));
  }
  const made = await importFile(file, folder, { title, replace: force }).catch(offerForce(force));
  print(options, { project: path.resolve(folder), ...made }, () => `Imported ${summaryOf(made)}`);
}

export function addImport(program: Command): void {
  program
    .command("import")
    .description("make a project from DOCX, ODT, RTF, EPUB, HTML, Markdown, text, Scrivener or a folder of chapters")
    .argument("<file>", "the manuscript")
    .argument("<project>", "the folder to make")
    .option("--title <title>", "in place of the title that is found")
    .option("--preview", "show how it would be split, and make nothing")
    .option("--force", "replace a project that is there; its old text stays in a snapshot")
    .option("--json", "print one object")
    .action(runImport);
}
