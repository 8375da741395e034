import type { Command } from "commander";
import type { Change } from "../../../../shared/exchange";
import { plainText } from "../../../../shared/prose";
import { wordDiff } from "../../../../shared/word-diff";
import { print, type Printing } from "../output";
import { counted, pick, type Ranges, ranges } from "./arguments";
import { job, withProject } from "./open-project";

function describe({ kind, place, before, after, comments }: Change, index: number): string {
  const marked = wordDiff(plainText(before), plainText(after)).map(({ kind, text }) =>
    kind === "same" ? text : kind === "added" ? `{+${text}+}` : `[-${text}-]`,
  );
  const remarks = comments.map(({ author, text }) => `Comment${author && ` by ${author}`}: ${text}`);
  return [`${index + 1}. ${place} (${kind.replace("-", " ")})`, marked.join(""), ...remarks, ""].join("\n");
}

function runRevise(file: string, folder: string, options: Printing & { take?: Ranges }) {
  return withProject(async ({ exchange }) => {
    const { stamp, ...comparison } = await exchange["exchange.compare"]({ folder, file }, job);
    const { changes, matched } = comparison;
    const taken = options.take && changes.length > 0 ? pick([...changes.keys()], options.take, "change") : [];
    if (taken.length > 0) await exchange["exchange.take"]({ folder, file, stamp, changes: taken }, job);
    const found = `${counted(changes.length, "change")} in ${counted(matched, "matched scene")}.`;
    print(options, { ...comparison, taken: taken.map((index) => index + 1) }, () =>
      taken.length > 0
        ? `Took ${taken.length} of ${found} The text as it was is in a snapshot.`
        : [...changes.map(describe), changes.length > 0 ? `${found} Add --take all, or --take 1-3,7.` : found].join(
            "\n",
          ),
    );
  });
}

export function addRevise(program: Command): void {
  program
    .command("revise")
    .description("list the changes in an edited copy of a project, and take those that you choose")
    .argument("<file>", "the edited copy")
    .argument("<project>", "the project’s folder")
    .option("--take <list>", "“all”, or numbers such as 1-3,7", ranges)
    .option("--json", "print one object")
    .action(runRevise);
}
