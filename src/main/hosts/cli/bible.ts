import type { Command } from "commander";
import type { Bible, BibleFact, BiblePage } from "../../../shared/bible";
import type { TitledScene } from "../../../shared/book";
import { best, grouped, sum } from "../../../shared/lists";
import { BLOCK_GAP } from "../../../shared/prose";
import { readBookFile } from "../../services/story-file";
import { withEngine } from "./engine";
import { print, type Printing, table, withProgress } from "./output";
import { nameUnreadable, spansIn } from "./scenes";

/** In the order of a sheet, each with the most lines that it has there. */
const FIELDS: Record<Exclude<BibleFact["kind"], "deed">, { field: string; most: number }> = {
  trade: { field: "role", most: 3 },
  age: { field: "age", most: 2 },
  looks: { field: "looks", most: 5 },
  kin: { field: "family", most: 6 },
  ability: { field: "skills", most: 2 },
  whereabouts: { field: "places", most: 3 },
  possession: { field: "belongings", most: 3 },
  life: { field: "fate", most: 1 },
};

/** What the narrator says comes before what a character does, and what is told often before what is told once. */
function sheetOf({ facts }: BiblePage) {
  const standing = facts.filter(({ struck, evidence }) => evidence && !struck);
  return Object.entries(FIELDS).flatMap(([kind, { field, most }]) =>
    standing
      .filter((fact) => fact.kind === kind)
      .sort((a, b) => Number(!b.claimedBy) - Number(!a.claimedBy) || b.strikes.length - a.strikes.length)
      .slice(0, most)
      .map(({ text, claimedBy, evidence }) => ({
        field,
        text: claimedBy ? `${text}, says ${claimedBy}` : text,
        evidence: evidence!,
      })),
  );
}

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

function asResult(scenes: TitledScene[], bible: Bible, pages: BiblePage[]) {
  const spanOf = spansIn(scenes);
  const members = new Map(bible.cast.map((member) => [member.id, member]));
  const entries = pages.map((page) => {
    const { name, kind, aliases } = members.get(page.id)!;
    return { name, kind, aliases, sheet: sheetOf(page).map((line) => ({ ...line, evidence: spanOf(line.evidence) })) };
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
      const lines = sheet.map(({ field, text }, index) => ["", field === sheet[index - 1]?.field ? "" : field, text]);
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
        const ids = bible.cast.filter(({ minor }) => !minor).map(({ id }) => id);
        const result = asResult(book.scenes, bible, await ask("story.pages", { ...book, ids }));
        print(options, { ...result, unreadable: nameUnreadable(book.scenes, bible.unreadable) }, () =>
          describe(result),
        );
      }),
    );
}
