import { randomInt } from "node:crypto";
import { type Command, Option } from "commander";
import { retold } from "../../../shared/drafts";
import { Problem } from "../../../shared/problem";
import { wordDiff } from "../../../shared/word-diff";
import { countWords } from "../../../shared/words";
import { wholeNumber } from "./cases";
import { type Engine, withEngine } from "./engine";
import { print, printable, type Printing } from "./output";
import { withWriterOptions, writerFrom, type WriterOptions } from "./writer-options";

interface RewriteOptions extends Printing, WriterOptions {
  shorter?: boolean;
  longer?: boolean;
  instruction?: string;
  diff?: boolean;
  seed?: number;
}

const diffOf = (before: string, after: string) =>
  wordDiff(before, after)
    .map(({ kind, text }) => ({ same: text, removed: `[-${text}-]`, added: `{+${text}+}` })[kind])
    .join("");

async function rewrite(ask: Engine, passage: string, options: RewriteOptions): Promise<void> {
  const { shorter, longer, instruction, seed = randomInt(2 ** 31) } = options;
  const length = shorter ? "shorter" : longer ? "longer" : undefined;
  if (!length && !instruction?.trim()) throw new Problem("Give --shorter, --longer or --instruction.", "bad-call");
  if (countWords(passage) === 0) throw new Problem("There are no words to rewrite.", "bad-call");
  const retelling = await ask("story.rewrite", {
    ...writerFrom(options),
    scenes: [],
    goals: [],
    passage,
    length,
    instruction,
    seed,
  });
  const text = retelling.changes.length > 0 ? retold(passage, retelling) : null;
  for (const { start, end } of text === null ? [] : retelling.left)
    console.error(printable(`Left as it was: ${passage.slice(start, end)}`));
  print(options, { text }, () =>
    text === null ? "No telling kept the meaning." : options.diff ? diffOf(passage, text) : text,
  );
}

export function addRewrite(program: Command): void {
  withWriterOptions(program.command("rewrite"))
    .description("tell a passage again, with the same meaning")
    .argument("<text>", "the passage")
    .addOption(new Option("--shorter", "in fewer words").conflicts("longer"))
    .option("--longer", "in more words")
    .option("--instruction <text>", "how, such as “colder” or “in the present tense”")
    .option("--diff", "mark what goes as [-this-], and what comes as {+this+}")
    .option("--seed <n>", "repeats a telling (default: a new one each time)", wholeNumber)
    .option("--json", "print one JSON object")
    .action((passage: string, options: RewriteOptions) => withEngine((ask) => rewrite(ask, passage, options)));
}
