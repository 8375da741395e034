import type { Command } from "commander";
import { Problem } from "../../../shared/problem";
import { BLOCK_GAP } from "../../../shared/prose";
import type { Reading } from "../../../shared/story";
import { readBookFile } from "../../services/story-file";
import { batchOption, goalOption, goalsFrom, readCases } from "./cases";
import { withEngine } from "./engine";
import { print, type Printing, table, tick, withProgress } from "./output";
import { nameUnreadable } from "./scenes";

interface Options extends Printing {
  goal?: string[];
  batch?: string;
}

const HEADINGS = { character: "Characters", group: "Groups", place: "Places", thing: "Things" };
const STATUS = { true: "", negated: "denied", unreal: "imagined" };
const LISTED = 20;

function describe({ words, sentences, entities, facts, goal }: Reading, text: string): string {
  const cast = Object.entries(HEADINGS).flatMap(([kind, heading]) => {
    const ranked = entities.filter((one) => one.kind === kind).sort((a, b) => b.mentions.length - a.mentions.length);
    return ranked.length > 0
      ? [
          [
            heading,
            ranked
              .slice(0, LISTED)
              .map(({ name }) => name)
              .join(", "),
          ],
        ]
      : [];
  });
  const beliefs = facts.map(({ subject, relation, object, status, claimedBy, sentence }) => {
    const notes = [STATUS[status], claimedBy && `says ${claimedBy}`].filter(Boolean).join(", ");
    return `${String(sentence + 1).padStart(4)}  ${[subject, relation, object].filter(Boolean).join(" · ")}${notes && ` (${notes})`}`;
  });
  const marks = goal.map(({ text: wanted, met, sentence, readAs }) => {
    const span = sentences[sentence ?? -1];
    const why = span
      ? `“${text.slice(span.start, span.end)}”`
      : readAs
        ? ""
        : "No event found in this goal: say who does what.";
    return `${tick(met)} ${wanted}  ${why}`.trimEnd();
  });
  const size = `${words.toLocaleString("en")} words in ${sentences.length.toLocaleString("en")} sentences.`;
  return [size, table(cast), beliefs.join("\n"), marks.join("\n")].filter(Boolean).join("\n\n");
}

export function addRead(program: Command): void {
  program
    .command("read")
    .description("say what a reader believes after a text, and which goals it meets")
    .argument("[file]", "a project, or any file that import takes")
    .addOption(goalOption())
    .addOption(batchOption().conflicts("goal"))
    .option("--json", "print one JSON object")
    .action((file: string | undefined, options: Options) =>
      withEngine(async (ask) => {
        if (options.batch !== undefined && file === undefined) {
          for (const story of await readCases(options.batch))
            console.log(JSON.stringify(await ask("story.read", story)));
          return;
        }
        if (file === undefined || options.batch)
          throw new Problem("Name one file to read, or give --batch.", "bad-call");
        const story = { ...(await readBookFile(file)), goals: goalsFrom(options.goal) };
        const reading = await withProgress((show) =>
          ask("story.read", story, { report: ({ done, total }) => total > 1 && show("Reading", done, total) }),
        );
        const text = story.scenes.map((scene) => scene.text).join(BLOCK_GAP);
        const unreadable = nameUnreadable(story.scenes, reading.unreadable);
        print(options, { text, ...reading, unreadable }, () => describe(reading, text));
      }),
    );
}
