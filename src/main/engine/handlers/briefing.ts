/** From what a host asks for to the brief of a passage. */
import type { DraftInput } from "../../../shared/calls/story";
import { BLOCK_GAP } from "../../../shared/prose";
import type { Sheet } from "../../../shared/sheet";
import { backgroundOf, endOf, sheetOf } from "../bible";
import type { Book, Member } from "../book";
import { waiting } from "../models";
import type { Resources } from "../resources";
import { type Brief, MOST_PAGE } from "../writer";
import { authorFor } from "./author";
import { narrationAt, prepare } from "./preparing";

const SCENE_BREAK = `${BLOCK_GAP}* * *${BLOCK_GAP}`;
/** In characters: the most of an earlier scene's synopsis that is told. */
const SYNOPSIS = 400;
/** How many characters of the bible are told for each token of a writer's room. */
const FACTS_A_TOKEN = 0.45;
const MOST_SHEETS = 3;

/** The last scenes as one text, with one blank line between paragraphs however they were saved. */
function pageOf(scenes: DraftInput["scenes"]): string {
  const texts: string[] = [];
  let length = 0;
  for (const { text } of scenes.toReversed()) {
    if (length > MOST_PAGE) break;
    if (texts.length === 0) texts.push(text.trimStart());
    else if (text.trim()) texts.unshift(text.trim());
    length += text.length;
  }
  return texts
    .join(SCENE_BREAK)
    .replace(/\r\n?/g, "\n")
    .replace(/\n\s*\n/g, BLOCK_GAP);
}

interface Piece {
  /** As for `prepare`. */
  afresh?: boolean;
  /** A sheet takes the judge some seconds to make, which a draft can wait for and a suggestion cannot. */
  withSheets?: boolean;
}

async function sheetsOf(resources: Resources, book: Book, present: Member[], signal: AbortSignal): Promise<Sheet[]> {
  const models = await resources.sheetModels(waiting(signal));
  const people = present.filter(({ kind, isNamed }) => kind === "character" && isNamed);
  const sheets: Sheet[] = [];
  for (const member of people.slice(0, MOST_SHEETS)) sheets.push(await sheetOf(models, book, member));
  return sheets;
}

export async function deskFor(resources: Resources, input: DraftInput, signal: AbortSignal, piece: Piece = {}) {
  const prepared = await prepare(resources, { ...input, method: "passages" }, signal, piece);
  const { book, present, own, progress, setting, line: start } = prepared;
  const author = await authorFor(resources, input, waiting(signal));
  const sheets = piece.withSheets ? await sheetsOf(resources, book, present, signal) : [];
  const { note, synopsis, instruction, following, scenes } = input;
  const brief: Brief = {
    note,
    earlier: scenes
      .slice(0, -1)
      .flatMap((scene) => scene.synopsis?.replace(/\s+/g, " ").trim().slice(0, SYNOPSIS) || []),
    page: pageOf(scenes),
    people: backgroundOf(book, present, own, FACTS_A_TOKEN * author.room, sheets),
    synopsis,
    where: scenes.at(-1)?.where,
    when: scenes.at(-1)?.when,
    narration: { ...narrationAt(book), narrator: endOf(book).at(-1)?.told.character ?? undefined },
    forbidden: progress.filter(({ goal }) => goal.isForbidden).map(({ goal }) => goal.wording),
    avoided: setting.avoided,
    instruction,
    following: following?.trimEnd(),
  };
  return { setting, author, brief, start, progress, book };
}
