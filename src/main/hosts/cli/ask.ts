import type { Command } from "commander";
import { type Answer, type Findings, Question } from "../../../shared/ask";
import type { TitledScene } from "../../../shared/book";
import { Problem } from "../../../shared/problem";
import { BLOCK_GAP } from "../../../shared/prose";
import { straightQuotes } from "../../../shared/quotes";
import type { Evidence } from "../../../shared/story";
import { readBookFile } from "../../services/story-file";
import { withEngine } from "./engine";
import { print, type Printing, withProgress } from "./output";
import { placeOf, spansIn } from "./scenes";
import { withWriterOptions, writerFrom, type WriterOptions } from "./writer-options";

interface Options extends Printing, WriterOptions {
  question: string[];
  upTo?: string;
}

interface Reply {
  question: string;
  found: Findings;
  answer: Answer;
}

const SHOWN = 5;

const NO_ANSWER = {
  unsaid: "The book does not say, in the passages that were found.",
  "no-writer": "These are passages alone. For an answer, choose a large writer with --model, or give --server.",
  "no-judge": "These are passages alone. An answer has to be checked: run “throughline models install judge”.",
};

function checked(question: string): string {
  const { data, error } = Question.safeParse(question);
  if (error) throw new Problem(error.issues[0]!.message, "bad-call");
  return data;
}

/** The book as far as the end of the first place that has some words, whatever their case, spaces and quotation marks. */
function upTo(scenes: TitledScene[], words: string): TitledScene[] {
  const escaped = straightQuotes(words.trim()).replace(
    /[^\p{L}\p{M}\p{N}\s]/gu,
    (mark) => `\\u{${mark.codePointAt(0)!.toString(16)}}`,
  );
  const pattern = new RegExp(escaped.replace(/\s+/g, "\\s+"), "iu");
  for (const [place, scene] of scenes.entries()) {
    const found = pattern.exec(straightQuotes(scene.text));
    if (!found?.[0]) continue;
    const length = found.index + found[0].length;
    const pins = scene.pins?.filter(({ end }) => end <= length);
    return [...scenes.slice(0, place), { ...scene, text: scene.text.slice(0, length), pins }];
  }
  throw new Problem(`The book does not have “${words}”: give --up-to a few words from it.`, "bad-call");
}

/** The best first: whatever holds the answer, then the sheets' evidence, then the rest. */
function passagesOf({ found: { passages, lines }, answer }: Reply): Evidence[] {
  const holds = (passage: Evidence, { sceneId, start }: Evidence) =>
    passage.sceneId === sceneId && passage.start <= start && start < passage.end;
  const leading = [...(answer.kind === "answered" ? [answer] : []), ...lines].map(
    ({ evidence }): Evidence => passages.find((passage) => holds(passage, evidence)) ?? evidence,
  );
  return [...new Set([...leading, ...passages])];
}

function describe(scenes: TitledScene[], { question, found, answer }: Reply): string {
  const quote = ({ sceneId, text }: Evidence) => `  ${placeOf(scenes, sceneId)}\n    ${text.replace(/\s+/g, " ")}`;
  if (found.scope?.ids.length === 0) return `${question}\nThe book has no such part.`;
  if (found.passages.length === 0) return `${question}\nNothing in the book has those words.`;
  const claims = [...(answer.kind === "answered" ? [answer] : []), ...found.lines];
  return [
    question,
    ...(answer.kind === "answered" ? [] : [NO_ANSWER[answer.kind]]),
    ...claims.map(({ text, evidence }) => `${text}\n${quote(evidence)}`),
    ...(found.exact ? [] : ["Passages", ...found.passages.slice(0, SHOWN).map(({ nearest }) => quote(nearest))]),
  ].join("\n");
}

export function addAsk(program: Command): void {
  withWriterOptions(
    program
      .command("ask")
      .description("answer questions from a book, with their passages")
      .argument("<file>", "a project, or any file that import takes")
      .requiredOption("--question <text...>", "a question, in quotation marks; give as many as you like")
      .option("--up-to <words>", "use only what a reader knows on first coming to these words"),
  )
    .option("--json", "print one JSON object")
    .action((file: string, options: Options) =>
      withEngine(async (ask) => {
        const questions = options.question.map(checked);
        const { scenes: all, bible } = await readBookFile(file);
        const scenes = options.upTo === undefined ? all : upTo(all, options.upTo);

        async function replyTo(question: string): Promise<Reply> {
          const found = await ask("story.ask", { scenes, bible, question });
          const { exact, excerpts, scope } = found;
          if (scope?.asksWhatHappens && found.passages[0]) {
            const { text, isExtract } = await ask("story.summary", {
              scenes,
              bible,
              ids: scope.ids,
              ...writerFrom(options),
            });
            const evidence = found.passages[0];
            return {
              question,
              found,
              answer: isExtract ? { kind: "no-writer" } : { kind: "answered", text, evidence },
            };
          }
          if (!exact)
            return {
              question,
              found,
              answer: await ask("story.answer", { question, excerpts, ...writerFrom(options) }),
            };
          const text = `${exact.text} in ${placeOf(scenes, exact.evidence.sceneId)}.`;
          return { question, found, answer: { ...exact, kind: "answered", text } };
        }
        const replies = await withProgress(async (show) => {
          const showing = (label: string) => ({
            report: ({ done, total }: { done: number; total: number }) => total > 1 && show(label, done, total),
          });
          await ask("story.follow", { scenes, bible }, showing("Reading"));
          await ask("story.index", { scenes, bible }, showing("Indexing"));
          const done: Reply[] = [];
          for (const question of questions) {
            showing("Asking").report({ done: done.length, total: questions.length });
            done.push(await replyTo(question));
          }
          return done;
        });

        const spanOf = spansIn(all);
        const answers = replies.map((reply, place) => ({
          question: options.question[place],
          answer: reply.answer.kind === "answered" ? reply.answer.text : null,
          passages: passagesOf(reply).map(spanOf),
        }));
        print(options, { text: all.map(({ text }) => text).join(BLOCK_GAP), answers }, () =>
          replies.map((reply) => describe(scenes, reply)).join("\n\n"),
        );
      }),
    );
}
