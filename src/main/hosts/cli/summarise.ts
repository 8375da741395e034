import type { Command } from "commander";
import type { TitledScene } from "../../../shared/book";
import { byChapter } from "../../../shared/chapters";
import type { Summary } from "../../../shared/summaries";
import { readBookFile } from "../../services/story-file";
import { withEngine } from "./engine";
import { print, type Printing, withProgress } from "./output";
import { placeOf } from "./scenes";
import { withWriterOptions, writerFrom, type WriterOptions } from "./writer-options";

interface Options extends Printing, WriterOptions {
  chapters?: boolean;
}

const EXTRACTS =
  "Key sentences are the book’s own. For synopses, choose a large writer with --model, or give --server.";

const resultOf = (title: string, { text, isExtract }: Summary) => ({ title, summary: text, isExtract });

const describe = (heading: string, { summary, isExtract }: ReturnType<typeof resultOf>) =>
  summary ? `${heading}${isExtract ? " (key sentences)" : ""}\n  ${summary}` : `${heading}\n  It has no text.`;

export function addSummarise(program: Command): void {
  withWriterOptions(
    program
      .command("summarise")
      .alias("summarize")
      .description("sum up each scene of a book")
      .argument("<file>", "a project, or any file that import takes")
      .option("--chapters", "sum up each chapter too"),
  )
    .option("--json", "print one JSON object")
    .action((file: string, options: Options) =>
      withEngine(async (ask) => {
        const book = await readBookFile(file);
        const summaries = new Map<string, Summary>();
        function summaryOf(wanted: TitledScene[], scenes = book.scenes): Promise<Summary> {
          const ids = wanted.map(({ id }) => id);
          return ask("story.summary", { scenes, bible: book.bible, ids, ...writerFrom(options) });
        }

        const chapters: ReturnType<typeof resultOf>[] = [];
        await withProgress(async (show) => {
          await ask("story.follow", book, { report: ({ done, total }) => total > 1 && show("Reading", done, total) });
          for (const scene of book.scenes) {
            if (book.scenes.length > 1) show("Summing up scenes", summaries.size, book.scenes.length);
            summaries.set(scene.id, await summaryOf([scene]));
          }
          const wanted = options.chapters ? byChapter(book.scenes.filter(({ chapter }) => chapter)) : [];
          const summed = book.scenes.map((scene) => ({ ...scene, synopsis: summaries.get(scene.id)?.text }));
          for (const scenes of wanted) {
            show("Summing up chapters", chapters.length, wanted.length);
            const [{ id, chapter }] = scenes as [TitledScene];
            chapters.push(
              resultOf(chapter, scenes.length === 1 ? summaries.get(id)! : await summaryOf(scenes, summed)),
            );
          }
        });

        const scenes = book.scenes.map(({ id, title }) => resultOf(title, summaries.get(id)!));
        print(options, { scenes, ...(options.chapters && { chapters }) }, () =>
          [
            ...scenes.map((scene, place) => describe(placeOf(book.scenes, book.scenes[place]!.id), scene)),
            ...chapters.map((chapter) => describe(`${chapter.title}, as a whole`, chapter)),
            ...(scenes.some(({ summary }) => summary) && scenes.every(({ isExtract }) => isExtract) ? [EXTRACTS] : []),
          ].join("\n\n"),
        );
      }),
    );
}
