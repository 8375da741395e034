import type { Command } from "commander";
import type { Book } from "../../../shared/book";
import type { Continuity, Finding } from "../../../shared/continuity";
import { Problem } from "../../../shared/problem";
import { BLOCK_GAP } from "../../../shared/prose";
import type { Evidence } from "../../../shared/story";
import { readBookFile } from "../../services/story-file";
import { batchOption, readCases } from "./cases";
import { withEngine } from "./engine";
import { print, type Printing, withProgress } from "./output";
import { nameUnreadable, placeOf, spansIn } from "./scenes";

interface Options extends Printing {
  batch?: string;
  threads?: boolean;
}

const count = (number: number, noun: string) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/** With spans into the scenes joined as one text. A finding against the bible has its later sentence for both. */
function asResult(scenes: { id: string; text: string }[], { findings, threads }: Continuity) {
  const spanOf = spansIn(scenes);
  const issueOf = ({ kind, message, earlier, later }: Finding) =>
    "entryId" in earlier
      ? { kind, message, earlier: spanOf(later), later: spanOf(later), bible: earlier.text }
      : { kind, message, earlier: spanOf(earlier), later: spanOf(later) };
  return {
    issues: findings.filter(({ setAside, isSure }) => !setAside && isSure).map(issueOf),
    doubts: findings.filter(({ setAside, isSure }) => !setAside && !isSure).map(issueOf),
    threads: threads
      .filter(({ setAside }) => !setAside)
      .map(({ kind, message, evidence }) => ({ kind, message, at: spanOf(evidence) })),
  };
}

function describe(
  { scenes }: Book,
  { findings, threads, checked, unchecked, unreadable, isJudged }: Continuity,
  withThreads: boolean,
): string {
  function quote(passage: Finding["earlier"] | Evidence): string {
    if ("entryId" in passage) return `  In the bible\n    “${passage.text}”`;
    return `  ${placeOf(scenes, passage.sceneId)}\n    “${passage.text.replace(/\s+/g, " ")}”`;
  }
  const shown = ({ message, earlier, later }: Finding) => [message, quote(earlier), quote(later)].join("\n");
  const standing = findings.filter(({ setAside }) => !setAside);
  const open = standing.filter(({ isSure }) => isSure);
  const doubts = standing.filter(({ isSure }) => !isSure);
  const loose = threads.filter(({ setAside }) => !setAside);
  const summary = [
    `${open.length === 0 ? "No contradictions" : count(open.length, "possible contradiction")} found in ${count(checked, "scene")}.`,
    doubts.length > 0 && `${doubts.length} more worth a look.`,
    standing.length < findings.length && `${findings.length - standing.length} set aside.`,
    !isJudged && "Only the plainest errors are found without the judge: run “throughline models install judge”.",
    unchecked > unreadable.length && `${count(unchecked - unreadable.length, "scene")} not in English went unchecked.`,
    loose.length > 0 && !withThreads && `Add --threads to see ${count(loose.length, "loose thread")}.`,
  ];
  return [
    ...open.map(shown),
    ...(doubts.length > 0 ? ["Worth a look", ...doubts.map(shown)] : []),
    summary.filter(Boolean).join(" "),
    ...(withThreads
      ? [
          loose.length > 0 ? "Loose threads" : "No loose threads.",
          ...loose.map(({ message, evidence }) => `${message}\n${quote(evidence)}`),
        ]
      : []),
  ].join("\n\n");
}

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("find continuity errors, and show both sentences")
    .argument("[file]", "a project, or any file that import takes")
    .option("--threads", "list the loose threads too")
    .addOption(batchOption())
    .option("--json", "print one JSON object")
    .action((file: string | undefined, options: Options) =>
      withEngine(async (ask) => {
        if ((file === undefined) === (options.batch === undefined))
          throw new Problem("Name one file to check, or give --batch.", "bad-call");
        if (file === undefined) {
          for (const { scenes } of await readCases(options.batch!))
            console.log(JSON.stringify(asResult(scenes, await ask("story.check", { scenes }))));
          return;
        }
        const book = await readBookFile(file);
        const found = await withProgress((show) =>
          ask("story.check", book, {
            report: ({ done, total, soFar }) => total > 1 && show(soFar ? "Checking" : "Reading", done, total),
          }),
        );
        const text = book.scenes.map((scene) => scene.text).join(BLOCK_GAP);
        const unreadable = nameUnreadable(book.scenes, found.unreadable);
        print(options, { text, ...asResult(book.scenes, found), unreadable }, () =>
          describe(book, found, options.threads === true),
        );
      }),
    );
}
