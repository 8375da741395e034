/** Telling a passage again. A piece gives way only to a telling that the judge finds true to it, and it to the telling. */
import { distinct } from "../../../../shared/lists";
import { openQuotes, straightQuotes } from "../../../../shared/quotes";
import type { Retelling, Span } from "../../../../shared/story";
import { countWords } from "../../../../shared/words";
import type { Judge } from "../../models";
import { type Reader, tensesOf } from "../../reader";
import { seeded } from "../../runtime";
import type { Author, Task } from "../author";
import { wordsIn } from "../passages/echoes";
import { proseOf } from "../passages/prose";
import { typeset } from "../wording";
import { isFaithful, newWordsIn, type Telling } from "./faithful";
import { PIECE, piecesOf } from "./pieces";
import { isMereCut, type Manner, patternFor, requestFor, turnsFor } from "./request";

interface Workers {
  author: Author;
  judge: Judge;
  reader: Reader;
}

interface Rewriting extends Manner {
  /** The story up to the passage. */
  scenes: { text: string }[];
  passage: string;
  seed: number;
}

interface Piece {
  span: Span;
  text: string;
  chosen?: string;
  /** The new words for which its tellings were refused. A local writer may not use them again. */
  strayed: string[];
}

/** A local writer's tellings cost nothing as far as they are alike. A server is asked for each. */
const CANDIDATES = { local: 12, server: 4 };
/** How many pieces are written side by side. */
const AT_ONCE = 4;

/** An answer as a stretch of the page, with the original's kind of quotation marks, and none put around it. */
function tidied(answer: string, original: string, page: string): string {
  const line = proseOf(answer)
    .trim()
    .replace(/^(new |rewritten )?passage:\s*/i, "")
    .split("\n")[0]!
    .trim();
  const bare = /^["“‘']/.test(original) ? line : line.replace(/^["“]([^"“”]*)["”]$/, "$1");
  const single = /(^|\s)['‘]\p{L}/u.test(original) && !/["“]/.test(original);
  return typeset(bare, { curly: /[“”‘’]/.test(page), single });
}

/** Whether a text differs from the original in the way that was asked, as far as that can be counted. */
function isAsAsked(text: string, original: string, { length, avoid = [] }: Manner): boolean {
  const gain = countWords(text) - countWords(original);
  const has = (told: string, phrase: string) =>
    ` ${wordsIn(told).join(" ")} `.includes(` ${wordsIn(phrase).join(" ")} `);
  const marksOf = (told: string) => [openQuotes(told).length, (straightQuotes(told).split('"').length - 1) % 2].join();
  const isWhole = (told: string) => /[.!?…—–]["”’')]*$/.test(told);
  return (
    wordsIn(text).join() !== wordsIn(original).join() &&
    countWords(text) > 0 &&
    countWords(text) <= PIECE.most &&
    (isWhole(text) || !isWhole(original)) &&
    marksOf(text) === marksOf(original) &&
    (!length || (length === "shorter" ? gain < 0 : gain > 0)) &&
    !avoid.some((phrase) => has(text, phrase) && !has(original, phrase))
  );
}

/** The tense that was asked for, or else the original's. */
function isInTense(original: Telling, telling: Telling, instruction = ""): boolean {
  const asked = /\b(past|present)(?=[ -]tense\b|\W*$)/i.exec(instruction)?.[1]?.toLowerCase();
  if (!asked && /\b(tense|future)\b/i.test(instruction)) return true;
  const allowed: string[] = asked ? [asked] : original.sentences.flatMap(tensesOf);
  const tenses = telling.sentences.flatMap(tensesOf);
  return allowed.length === 0 || tenses.length === 0 || tenses.some((tense) => allowed.includes(tense));
}

async function chosenAmong({ judge, reader }: Workers, texts: string[], text: string, manner: Manner) {
  const read = async (one: string): Promise<Telling> => ({
    text: one,
    sentences: (await reader.read(one)).sentences(),
  });
  const original = await read(text);
  const offered: { telling: Telling; added: string[] }[] = [];
  for (const one of distinct(texts, String).filter((one) => isAsAsked(one, text, manner))) {
    const telling = await read(one);
    offered.push({ telling, added: newWordsIn(telling, original) });
  }
  // An instruction asks for other words, but a mere change of length is safest with the fewest.
  if (!manner.instruction) offered.sort((a, b) => a.added.length - b.added.length);

  const mayRename = /\bperson\b/i.test(manner.instruction ?? "");
  const strayed: string[] = [];
  for (const { telling, added } of offered) {
    // The judge takes “donned” for “was wearing”, so a mere shortening keeps to the author's own words.
    if (isMereCut(manner) && added.length > 0) strayed.push(...added);
    else if (
      isInTense(original, telling, manner.instruction) &&
      (await isFaithful(judge, original, telling, mayRename))
    )
      return { chosen: telling.text, strayed };
  }
  return { strayed };
}

export async function rewrite(
  workers: Workers,
  input: Rewriting,
  report: (soFar: Retelling) => void,
): Promise<Retelling> {
  const { author } = workers;
  const { passage, scenes, seed } = input;
  const before = scenes.at(-1)?.text ?? "";
  const random = seeded(seed);
  const pieces = piecesOf(passage).map((span): Piece => ({
    span,
    text: passage.slice(span.start, span.end).replace(/\s+/g, " "),
    strayed: [],
  }));
  const retelling: Retelling = { changes: [], left: [] };

  const candidates = author.isLocal ? CANDIDATES.local : CANDIDATES.server;
  const tasksFor = ({ text, strayed }: Piece, manner: Manner) =>
    Array.from({ length: candidates }, (): Task => ({
      ...(author.isLarge
        ? { request: requestFor(text, before, manner), examples: turnsFor(manner) }
        : patternFor(text, manner)),
      mostTokens: Math.ceil((input.length === "longer" ? 2.5 : 1.5) * author.tokensIn(text)) + 12,
      seed: Math.floor(random() * 2 ** 31),
      barredAfter: () => strayed,
      isDone: (answer) => /[.!?…"”’'][^\S\n]*\n/.test(proseOf(answer)),
    }));

  async function retell(batch: Piece[], manner: Manner): Promise<void> {
    const tasks = batch.flatMap((piece) => tasksFor(piece, manner));
    const answers = tasks.length > 0 ? await author.write(tasks, { isAside: true }) : [];
    for (const piece of batch) {
      const own = answers.splice(0, candidates).map((answer) => tidied(answer, piece.text, before + passage));
      Object.assign(piece, await chosenAmong(workers, own, piece.text, input));
    }
  }

  for (let first = 0; first < pieces.length; first += AT_ONCE) {
    const batch = pieces.slice(first, first + AT_ONCE);
    const waiting = () => batch.filter(({ text, chosen }) => !chosen && countWords(text) <= PIECE.most);
    await retell(waiting(), input);
    if (isMereCut(input)) await retell(waiting(), { ...input, isSlight: true });
    for (const { span, chosen } of batch) {
      if (chosen) retelling.changes.push({ ...span, text: chosen });
      else retelling.left.push(span);
    }
    report(structuredClone(retelling));
  }
  return retelling;
}
