import type { Command } from "commander";
import { type Change, findingsOf } from "../../../../shared/exchange";
import { plainText } from "../../../../shared/prose";
import { wordDiff } from "../../../../shared/word-diff";
import { print, type Printing } from "../output";
import { counted, pick, type Ranges, ranges } from "./arguments";
import { job, withProject } from "./open-project";
import { withSentences } from "./progress";

function describe({ kind, place, before, after, comments, to, caution }: Change, index: number): string {
  const marked = wordDiff(plainText(before), plainText(after)).map(({ kind, text }) =>
    kind === "same" ? text : kind === "added" ? `{+${text}+}` : `[-${text}-]`,
  );
  const remarks = comments.map(({ author, text }) => `Comment${author && ` by ${author}`}: ${text}`);
  const heading = `${index + 1}. ${place} (${[kind.replace("-", " "), to].filter(Boolean).join(" ")})`;
  return `${[heading, marked.join(""), ...remarks, caution].filter(Boolean).join("\n")}\n`;
}

function runRevise(file: string, folder: string, options: Printing & { take?: Ranges }) {
  return withProject(async ({ exchange }) => {
    const { stamp, ...comparison } = await withSentences((report) =>
      Promise.resolve(exchange["exchange.compare"]({ folder, file }, { ...job, report })),
    );
    const { changes, matched } = comparison;
    const picked = options.take && changes.length > 0 ? pick([...changes.keys()], options.take, "change") : [];
    // "all" takes nothing that could cost the writer's own words.
    const held = options.take?.[0]?.[1] === Infinity ? picked.filter((index) => changes[index]!.caution) : [];
    const taken = picked.filter((index) => !held.includes(index));
    if (taken.length > 0) await exchange["exchange.take"]({ folder, file, stamp, changes: taken }, job);

    const took = `Took ${taken.length} of ${counted(changes.length, "change")} in ${counted(matched, "matched scene")}.`;
    const lines =
      picked.length === 0
        ? [...changes.map(describe), findingsOf(comparison), changes.length > 0 && "Add --take all, or --take 1-3,7."]
        : [
            ...held.map((index) => describe(changes[index]!, index)),
            taken.length > 0 ? `${took} The text as it was is in a snapshot.` : took,
            held.length > 0 &&
              `Not taken, for the reasons above: ${held.map((index) => index + 1).join(", ")}. Run this again without --take to choose them.`,
          ];
    print(options, { ...comparison, taken: taken.map((index) => index + 1) }, () => lines.filter(Boolean).join("\n"));
  });
}

export function addRevise(program: Command): void {
  program
    .command("revise")
    .description("list the changes in an edited copy of a project, and take those that you choose")
    .argument("<file>", "the edited copy")
    .argument("<project>", "the project’s folder")
    .option("--take <list>", "“all” that carry no caution, or numbers such as 1-3,7", ranges)
    .option("--json", "print one object")
    .action(runRevise);
}
