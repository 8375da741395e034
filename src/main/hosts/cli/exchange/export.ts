import path from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { type ExportChoices, ExportFormat, ExportLook, Extra, withExtras } from "../../../../shared/exchange";
import { Problem } from "../../../../shared/problem";
import { bookScenes, type ItemContent } from "../../../../shared/project";
import { print, printable, type Printing } from "../output";
import { counted, offerForce, pick, type Ranges, ranges } from "./arguments";
import { job, withProject } from "./open-project";
import { withSentences } from "./progress";

type ExportOptions = Printing &
  Partial<ExportLook & Record<Extra | "force" | "remember" | "markGenerated" | "disclose", boolean>> & {
    chapters?: Ranges;
    scenes?: Ranges;
    firstWords?: number;
    track?: string;
  };

function scenesLeftBehind(items: ItemContent[], { chapters, scenes }: ExportOptions): string[] {
  if (!chapters && !scenes) return [];
  const chaptersIn = (items: ItemContent[]): ItemContent[] =>
    items.flatMap((item) => (item.leftOut ? [] : item.kind === "chapter" ? [item] : chaptersIn(item.children)));
  const all = bookScenes(items);
  const chosen = new Set([
    ...bookScenes(pick(chaptersIn(items), chapters ?? [], "chapter")),
    ...pick(all, scenes ?? [], "scene"),
  ]);
  return all.filter((scene) => !chosen.has(scene)).map(({ id }) => id);
}

async function runExport(folder: string, file: string, options: ExportOptions) {
  const extension = path.extname(file).slice(1).toLowerCase();
  const format = ExportFormat.safeParse({ htm: "html", markdown: "md" }[extension] ?? extension).data;
  if (!format) throw new Problem(`End the file’s name in one of .${ExportFormat.options.join(", .")}.`, "bad-call");
  const given = { ...options, ...(options.cover && { cover: path.resolve(options.cover) }) };
  const issue = ExportLook.safeParse(given).error?.issues[0];
  if (issue) throw new Problem(issue.message, "bad-call");

  const { findSnapshot, prepareExport } = await import("../../../services/exchange-export");
  const trackSince = options.track === undefined ? null : await findSnapshot(folder, options.track);
  let remember = {};
  // A script gets the whole story and nothing else, whatever the window last sent out. Only the look carries over.
  const choose = (remembered: ExportChoices, manuscript: ItemContent[]): ExportChoices => {
    const look = ExportLook.parse({ ...remembered, ...given });
    remember = { ...remembered, ...look };
    const { firstWords = null, markGenerated = false, disclose = false } = options;
    const extras = Extra.options.filter((extra) => options[extra]);
    return {
      ...look,
      format,
      firstWords,
      extras,
      markGenerated,
      disclose,
      trackSince,
      without: scenesLeftBehind(manuscript, options),
    };
  };
  const exported = await withSentences((report) => prepareExport(folder, file, choose, options.force, report))
    .then((finish) => finish())
    .catch(offerForce(options.force));
  if (options.remember) {
    await withProject(({ projects }) =>
      projects["projects.update"]({ folder, settings: { exportChoices: remember } }, job),
    );
  }
  const leftovers = exported.leftovers.map(({ place, text, context }) => `Leftover ${text} in ${place}: ${context}`);
  const more =
    leftovers.length > 10 ? [`${counted(leftovers.length - 10, "more leftover")}; --json lists them all.`] : [];
  for (const warning of [...leftovers.slice(0, 10), ...more, ...exported.warnings]) console.error(printable(warning));
  print(
    options,
    exported,
    () => `Exported ${counted(exported.words, "word")} to ${exported.file}${withExtras(exported)}`,
  );
}

export function addExport(program: Command): void {
  const { layout, paper, numbering } = ExportLook.shape;
  const count = (text: string) => {
    if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("Give a whole number above 0.");
    return Number(text);
  };

  program
    .command("export")
    .description("write a project as .docx, .epub, .pdf, .html, .md or .txt")
    .argument("<project>", "the project’s folder")
    .argument("<file>", "the file to write; its extension is the format")
    .addOption(
      new Option("--layout <layout>", "DOCX: manuscript format, or a plain book").choices(layout.unwrap().options),
    )
    .addOption(new Option("--paper <size>", "DOCX and PDF").choices(paper.unwrap().options))
    .addOption(new Option("--numbering <style>", "of chapters").choices(numbering.unwrap().options))
    .option("--separator <text>", "between scenes")
    .option("--author <name>", "the legal name")
    .option("--pen-name <name>", "for the byline and the running header")
    .option("--contact <line>", "a line of the contact block; repeat it", (line, lines?: string) =>
      lines ? `${lines}\n${line}` : line,
    )
    .option("--cover <picture>", "EPUB: a JPEG or PNG")
    .option("--remember", "keep the choices above for this project’s next export")
    .option("--chapters <list>", "only these, such as 1-3,7", ranges)
    .option("--scenes <list>", "only these, counted through the book", ranges)
    .option("--first-words <n>", "stop at the end of the sentence that reaches this many", count)
    .option("--notes", "add the notes")
    .option("--comments", "add the comments")
    .option("--goals", "add the goals")
    .option("--drafts", "add the scenes’ other drafts")
    .option("--bin", "add what is in the bin")
    .option("--mark-generated", "mark the passages that Throughline wrote")
    .option("--disclose", "say what share of the words Throughline wrote")
    .option("--track <snapshot>", "DOCX: show tracked changes since a snapshot, by its name or id")
    .option("--force", "replace a file that is there")
    .option("--json", "print one object")
    .action(runExport);
}
