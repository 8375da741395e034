import type { ExportChoices, ExportFormat, ExportPlan } from "../../shared/exchange";
import type { Manuscript } from "../../shared/manuscript";
import { Problem } from "../../shared/problem";
import { bookScenes, flatten, type ProjectContent } from "../../shared/project";
import type { Sent } from "./edited-copy";
import type { Edition } from "./edition";
import { compile } from "./project/compile";
import { withoutControls } from "./runs";
import { Allowance, readWithin } from "./source/files";

type Writer = (edition: Edition) => string | Uint8Array | Promise<Uint8Array>;

const WRITERS: Record<ExportFormat, () => Promise<Writer>> = {
  docx: async () => (await import("./docx/write")).writeDocx,
  epub: async () => (await import("./epub/write")).writeEpub,
  pdf: async () => (await import("./pdf/write")).writePdf,
  html: async () => (await import("./html/write")).writeHtml,
  md: async () => (await import("./markdown/write")).writeMarkdown,
  txt: async () => (await import("./text/write")).writeText,
};

function readCover(file: string): Promise<Buffer> {
  return readWithin(new Allowance(), file).catch((cause: unknown) => {
    throw new Problem(`The cover ${file} cannot be read, so choose it again or leave it out.`, "failed", { cause });
  });
}

/** The same choice of chapters as they once were. The pages after the story are today's, and show no changes. */
function earlierOf(past: ProjectContent, choices: ExportChoices, now: Manuscript, { scenes }: Sent): Manuscript {
  if (choices.format !== "docx" || choices.firstWords) {
    throw new Problem(
      "Tracked changes need a .docx of whole scenes, so change the format or drop the limit.",
      "bad-call",
    );
  }
  const going = new Set(scenes.flatMap(({ id, holder }) => [id, holder.id]));
  // Of part of a book, a scene that has since been deleted shows only if its chapter goes out.
  const others = flatten(past.manuscript)
    .filter(({ id, kind }) => kind === "chapter" && choices.without.length > 0 && !going.has(id))
    .flatMap(({ children }) => bookScenes(children).flatMap(({ id }) => (going.has(id) ? [] : id)));
  const { manuscript } = compile(past, { ...choices, without: [...choices.without, ...others] });
  const story = manuscript.sections.filter(({ kind }) => kind !== "note");
  return { ...manuscript, sections: [...story, ...now.sections.filter(({ kind }) => kind === "note")] };
}

/** @param options `past` is the project as in a snapshot, against which a DOCX shows tracked changes. */
export async function writeManuscript(
  project: ProjectContent,
  choices: ExportChoices,
  { report = () => {}, past }: { report?: Edition["report"]; past?: ProjectContent } = {},
): Promise<{ bytes: Buffer; plan: ExportPlan; sent: Sent; warnings: string[] }> {
  const { manuscript, plan, sent } = compile(project, choices);
  if (manuscript.sections.length === 0) throw new Problem("There is nothing to export, so choose at least one scene.");
  const { format, layout, cover } = choices;
  const separator =
    withoutControls(choices.separator).replace(/\s+/g, " ").trim() ||
    (format === "docx" && layout !== "book" ? "#" : "* * *");
  const warnings: string[] = [];
  const write = await WRITERS[format]();
  const written = await write({
    manuscript,
    earlier: past && earlierOf(past, choices, manuscript, sent),
    look: { ...choices, separator, author: choices.author || project.settings.author },
    language: project.settings.spelling === "off" ? "en" : project.settings.spelling,
    words: plan.words,
    cover: format === "epub" && cover ? await readCover(cover) : undefined,
    report,
    warn: (sentence) => warnings.push(sentence),
  });
  return { bytes: Buffer.from(written), plan, sent, warnings };
}
