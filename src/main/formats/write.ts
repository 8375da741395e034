import type { ExportChoices, ExportFormat, ExportPlan } from "../../shared/exchange";
import { Problem } from "../../shared/problem";
import type { ProjectContent } from "../../shared/project";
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

export async function writeManuscript(
  project: ProjectContent,
  choices: ExportChoices,
): Promise<{ bytes: Buffer; plan: ExportPlan; warnings: string[] }> {
  const { manuscript, plan } = compile(project, choices);
  if (manuscript.sections.length === 0) throw new Problem("There is nothing to export, so choose at least one scene.");
  const { format, layout, cover } = choices;
  const separator =
    withoutControls(choices.separator).replace(/\s+/g, " ").trim() ||
    (format === "docx" && layout !== "book" ? "#" : "* * *");
  const warnings: string[] = [];
  const write = await WRITERS[format]();
  const written = await write({
    manuscript,
    look: { ...choices, separator, author: choices.author || project.settings.author },
    language: project.settings.spelling === "off" ? "en" : project.settings.spelling,
    words: plan.words,
    cover: format === "epub" && cover ? await readCover(cover) : undefined,
    warn: (sentence) => warnings.push(sentence),
  });
  return { bytes: Buffer.from(written), plan, warnings };
}
