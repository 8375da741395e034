/** Reading and judging one candidate, a sentence at a time. */
import { spelledOut } from "../../../../shared/drafts";
import { at } from "../../../../shared/lists";
import type { DraftSentence, Rejection } from "../../../../shared/story";
import { isForbiddenBy, readOn, usesAvoided } from "../candidate";
import { FREE } from "../focus";
import type { Setting } from "../setting";
import type { Storyline } from "../storyline";
import type { Aim } from "./aim";
import type { Brief } from "./brief";
import { flawOf, RECENT } from "./flaws";
import { closersAfter } from "./prose";

export interface Candidate {
  aim: Aim;
  /** All that was proposed. */
  sentences: DraftSentence[];
  /** The story after each of those that are fit to keep. */
  lines: Storyline[];
  /** What is wrong with the first that is not. */
  flaw?: string;
  rejection?: Rejection;
}

/** What a line adds to the page, with the gap before it. */
export function addedBy({ written }: Storyline, { begun }: Storyline): string {
  const text = spelledOut(written);
  return begun ? text.trimStart().slice(begun.text.length) : text;
}

/** By the checks that are quick. */
export async function readCandidate(
  setting: Setting,
  brief: Brief,
  { line, page }: { line: Storyline; page: string },
  { aim, sentences }: Pick<Candidate, "aim" | "sentences">,
): Promise<Candidate> {
  const lines: Storyline[] = [];
  let told = page.slice(-RECENT.characters);
  for (const sentence of sentences) {
    const before = lines.at(-1) ?? line;
    const after = await readOn(setting, before, sentence, FREE);
    if (usesAvoided(setting, before, after)) return { aim, sentences, lines, rejection: "avoided" };
    const flaw = flawOf({ sentence: after.world.last!, before, after, brief, voice: setting.voice, page: told });
    if (flaw) return { aim, sentences, lines, flaw };
    lines.push(after);
    told += ` ${sentence.text}`;
  }
  return { aim, sentences, lines };
}

/** The checks that take many runs of the judge, and so are kept for a candidate that could win. */
export async function vetted(setting: Setting, start: Storyline, candidate: Candidate): Promise<Candidate> {
  const { lines } = candidate;
  const conflicts = async ({ world }: Storyline) => (await setting.guard?.(world, start.world.length)) !== undefined;
  const hasConflict = lines.length > 0 && (await conflicts(at(lines, -1)));
  for (const [index, line] of lines.entries()) {
    const cut = (rejection: Rejection) => ({ ...candidate, lines: lines.slice(0, index), flaw: undefined, rejection });
    if (await isForbiddenBy(setting, line)) return cut("forbidden");
    if (hasConflict && (index === lines.length - 1 || (await conflicts(line)))) return cut("contradiction");
  }
  return candidate;
}

/** The story after the last of these lines, with any speech that was cut short closed. */
export async function closed(setting: Setting, start: Storyline, lines: Storyline[]): Promise<Storyline> {
  const line = at(lines, -1);
  const closers = closersAfter(line.story);
  const last = at(line.written, -1);
  return closers ? readOn(setting, lines.at(-2) ?? start, { ...last, text: last.text + closers }, FREE) : line;
}
