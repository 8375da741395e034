import type { Command } from "commander";
import type { Bible, CastMember } from "../../../shared/bible";
import type { TitledScene } from "../../../shared/book";
import { best, grouped, sum } from "../../../shared/lists";
import { BLOCK_GAP } from "../../../shared/prose";
import { labelOf, type Sheet } from "../../../shared/sheet";
import { readBookFile } from "../../services/story-file";
import { withEngine } from "./engine";
import { print, type Printing, table, withProgress } from "./output";
import { nameUnreadable, spansIn } from "./scenes";

/** A housekeeper with three mentions is worth a line. A door is not. */
const hasSheet = ({ minor, passing, kind }: CastMember) => !minor || (kind === "character" && !passing);

/** Whoever says "I" in most of the book. */
function narratorOf({ scenes }: Bible): string | null {
  const lengthOf = (some: Bible["scenes"]) => sum(some.map(({ sentences }) => sentences));
  const told = scenes.filter(({ viewpoint }) => viewpoint.person === "first");
  const longest =
    best(
      grouped(told, ({ viewpoint }) => viewpoint.character),
      lengthOf,
    ) ?? [];
  return 2 * lengthOf(longest) > lengthOf(scenes) ? longest[0]!.viewpoint.character : null;
}

function asResult(scenes: TitledScene[], bible: Bible, sheets: Sheet[]) {
  const spanOf = spansIn(scenes);
  const members = new Map(bible.cast.map((member) => [member.id, member]));
  const entries = sheets.map(({ id, lines }) => {
    const { name, kind, aliases } = members.get(id)!;
    const sheet = lines.map(({ field, text, claimedBy, evidence }) => ({
      field: labelOf(field, kind),
      text,
      claimedBy,
      evidence: spanOf(evidence),
    }));
    return { name, kind, aliases, sheet };
  });
  return { text: scenes.map(({ text }) => text).join(BLOCK_GAP), narrator: narratorOf(bible), entries };
}

function describe({ narrator, entries }: ReturnType<typeof asResult>): string {
  const sheets = entries
    .filter(({ kind, sheet }) => kind === "character" || sheet.length > 0)
    .map(({ name, kind, aliases, sheet }) => {
      const notes = [
        kind !== "character" && kind,
        name === narrator && "the narrator",
        aliases.length > 0 && `also ${aliases.join(", ")}`,
      ];
      const heading = notes.some(Boolean) ? `${name} (${notes.filter(Boolean).join("; ")})` : name;
      const lines = sheet.map(({ field, text, claimedBy }, index) => [
        "",
        field === sheet[index - 1]?.field ? "" : field,
        claimedBy ? `${text} (says ${claimedBy})` : text,
      ]);
      return [heading, table(lines)].filter(Boolean).join("\n");
    });
  return sheets.join("\n\n") || "Nobody was found in this text.";
}

export function addBible(program: Command): void {
  program
    .command("bible")
    .description("give a sheet for each character, place and thing")
    .argument("<file>", "a project, or any file that import takes")
    .option("--json", "print one JSON object")
    .action((file: string, options: Printing) =>
      withEngine(async (ask) => {
        const book = await readBookFile(file);
        await withProgress((show) =>
          ask("story.follow", book, { report: ({ done, total }) => total > 1 && show("Reading", done, total) }),
        );
        const bible = await ask("story.bible", book);
        const ids = bible.cast.filter(hasSheet).map(({ id }) => id);
        const sheets = await withProgress((show) =>
          ask("story.sheets", { ...book, ids }, { report: ({ done, total }) => show("Making sheets", done, total) }),
        );
        const minor = new Set(bible.cast.filter((one) => one.minor).map(({ id }) => id));
        const told = sheets.filter(({ id, lines }) => lines.length > 0 || !minor.has(id));
        const judged = sheets.every(({ isJudged }) => isJudged);
        if (!judged) console.error("These lines are unchecked guesses: run “throughline models install judge”.");
        const result = asResult(book.scenes, bible, told);
        print(options, { ...result, judged, unreadable: nameUnreadable(book.scenes, bible.unreadable) }, () =>
          describe(result),
        );
      }),
    );
}
