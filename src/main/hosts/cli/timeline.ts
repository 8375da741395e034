import type { Command } from "commander";
import type { TitledScene } from "../../../shared/book";
import { BLOCK_GAP } from "../../../shared/prose";
import type { Timeline } from "../../../shared/timeline";
import { readBookFile } from "../../services/story-file";
import { withEngine } from "./engine";
import { print, type Printing, table, withProgress } from "./output";
import { nameUnreadable, placeOf, spansIn } from "./scenes";

function asResult(scenes: TitledScene[], timeline: Timeline) {
  const spanOf = spansIn(scenes);
  const names = new Map(timeline.lanes.map(({ id, name }) => [id, name]));
  const ranks = new Map(timeline.order.map((id, rank) => [id, rank]));
  return timeline.scenes.map(({ id, when, where, isFlashback, appearances }, place) => ({
    title: scenes[place]!.title,
    when: when?.text ?? null,
    where: where?.text ?? null,
    evidence: [...(when?.evidence ?? []), ...(where?.evidence ?? [])]
      .map(spanOf)
      .filter((span, at, all) => all.findIndex(({ start }) => start === span.start) === at),
    storyOrder: ranks.get(id)!,
    isFlashback,
    characters: appearances.map((one) => ({ name: names.get(one.id)!, age: one.age?.years ?? null })),
  }));
}

function describe(scenes: TitledScene[], results: ReturnType<typeof asResult>): string {
  const rows = results
    .map((result, place) => ({ ...result, place }))
    .sort((a, b) => a.storyOrder - b.storyOrder)
    .map(({ place, when, where, characters }) => [
      String(place + 1),
      placeOf(scenes, scenes[place]!.id),
      when ?? "–",
      where ?? "–",
      characters.map(({ name, age }) => (age === null ? name : `${name} (${age})`)).join(", "),
    ]);
  return rows.length > 0 ? table([["Read", "Scene", "When", "Where", "Who"], ...rows]) : "There are no scenes.";
}

export function addTimeline(program: Command): void {
  program
    .command("timeline")
    .description("say when and where each scene happens, in story order")
    .argument("<file>", "a project, or any file that import takes")
    .option("--json", "print one JSON object, with the scenes in reading order")
    .action((file: string, options: Printing) =>
      withEngine(async (ask) => {
        const book = await readBookFile(file);
        const timeline = await withProgress((show) =>
          ask("story.timeline", book, { report: ({ done, total }) => total > 1 && show("Reading", done, total) }),
        );
        const text = book.scenes.map((scene) => scene.text).join(BLOCK_GAP);
        const scenes = asResult(book.scenes, timeline);
        const unreadable = nameUnreadable(book.scenes, timeline.unreadable);
        print(options, { text, scenes, unreadable }, () => describe(book.scenes, scenes));
      }),
    );
}
