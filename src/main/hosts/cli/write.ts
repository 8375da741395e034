import type { Command } from "commander";
import type { EngineCalls } from "../../../shared/calls/engine";
import { spelledOut, verdictOn } from "../../../shared/drafts";
import { Problem } from "../../../shared/problem";
import { BLOCK_GAP } from "../../../shared/prose";
import type { InputOf } from "../../../shared/rpc";
import type { Draft, DraftSentence } from "../../../shared/story";
import { readBookFile } from "../../services/story-file";
import { goalsFrom, readCases } from "./cases";
import { type Engine, withEngine } from "./engine";
import { print, printable, tick } from "./output";
import { settingsFrom, withWriteOptions, type WriteOptions } from "./write-options";

type Request = InputOf<EngineCalls["story.draft"]>;

const asResult = ({ sentences, goals, score, stopped }: Draft, options: WriteOptions) => ({
  sentences: sentences.map(({ text, startsParagraph, continues, why }) => ({
    text,
    startsParagraph,
    continues,
    why: options.why && why,
  })),
  goal: goals.map(({ text, met, sentence }) => ({ text, met, sentence })),
  score,
  stopped,
});

export function describeDraft(opening: string, { sentences, goals, stopped }: Draft): string {
  const unmet = goals.filter(({ met }) => !met).length;
  const ending =
    stopped === "limit" && unmet > 0
      ? `Stopped after ${sentences.length} sentences, with ${unmet} of ${goals.length} goals unmet.`
      : "";
  const marks = goals.map(
    ({ text, met, isChecked }) => `${tick(met)} ${text}${isChecked ? "" : " (no event to check)"}`,
  );
  return [(opening.trimEnd() + spelledOut(sentences)).trim(), marks.join("\n"), ending].filter(Boolean).join("\n\n");
}

const describeSearch = ({ sentences }: Draft) =>
  sentences.flatMap(({ text: chosen, why = [] }, index) => {
    // A step of a passage gives several sentences.
    if (why[0] && why[0].text === sentences[index - 1]?.why?.[0]?.text) return [];
    const rows = why.map((one) => {
      const beliefs = one.beliefs.join("; ") || "nothing new";
      return `  ${one.text}\n    ${verdictOn(one, why, chosen)}\n    A reader believes: ${beliefs}`;
    });
    return [`Sentence ${index + 1}`, ...rows].join("\n");
  });

/** Drafts, and ticks off each goal on standard error as the best draft so far meets it. */
export function draftAloud(ask: Engine, request: Request): Promise<Draft> {
  const ticked = new Set<string>();
  function report(sentences: DraftSentence[]): void {
    if (sentences.at(-1)?.isForming) return;
    const met = sentences.flatMap(({ meets = [] }) => meets).filter((id) => ticked.size < ticked.add(id).size);
    const goals = request.goals.filter(({ id }) => met.includes(id)).map(({ text }) => `  ${tick(true)} ${text}`);
    const filling = sentences.at(-1)?.filling;
    const share = filling ? `: templates filled for ${filling.done} of ${filling.total} entities` : "";
    console.error(printable(`Sentence ${sentences.length}${share}${goals.join("")}`));
  }
  return ask("story.draft", request, { report });
}

async function write(ask: Engine, file: string | undefined, options: WriteOptions): Promise<void> {
  if (file !== undefined && options.batch !== undefined)
    throw new Problem("Give a file or --batch, not both.", "bad-call");
  const book: Omit<Request, "goals" | "seed"> = file === undefined ? { scenes: [] } : await readBookFile(file);
  const {
    note = book.note,
    synopsis = book.synopsis,
    avoid = book.avoid,
    opening = "",
    goal = [],
    never = [],
  } = options;
  const settings = { ...(await settingsFrom(options)), note, synopsis, avoid };
  if (options.batch !== undefined) {
    for (const story of await readCases(options.batch)) {
      console.log(JSON.stringify(asResult(await ask("story.draft", { ...story, ...settings }), options)));
    }
    return;
  }

  // An opening goes on from the file's last scene.
  const last = opening ? book.scenes.pop() : undefined;
  if (opening)
    book.scenes.push({ ...last, id: "opening", text: [last?.text, opening].filter(Boolean).join(BLOCK_GAP) });
  const goals = goalsFrom([...goal, ...never.map((text) => `Never: ${text}`)]);
  const draft = await draftAloud(ask, { ...book, goals, ...settings });
  print(options, { ...asResult(draft, options), seed: settings.seed }, () =>
    [describeDraft(opening, draft), ...(options.why ? describeSearch(draft) : [])].join("\n\n"),
  );
}

export function addWrite(program: Command): void {
  withWriteOptions(program.command("write"))
    .description("continue a text until its goals are true")
    .argument("[file]", "a project, or any file that import takes")
    .action((file: string | undefined, options: WriteOptions) => withEngine((ask) => write(ask, file, options)));
}
