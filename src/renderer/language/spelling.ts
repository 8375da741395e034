import type { Node } from "prosemirror-model";
import { announce } from "../controls";
import { blockText } from "../editor";
import type { OpenProject, Workspace } from "../project";
import { offerCorrections } from "./menu";
import { perProject } from "./per-project";
import { spellerOf } from "./speller";
import { Underlines } from "./underlines";
import { type Word, wordsToCheck } from "./words";

/** An edit shares all but one block with the document before it, so only that one is taken apart again. */
const blockWords = new WeakMap<Node, Word[]>();
function wordsIn(block: Node): Word[] {
  if (!blockWords.has(block)) blockWords.set(block, wordsToCheck(blockText(block)));
  return blockWords.get(block)!;
}

export const spellingOf = perProject((project: OpenProject) => {
  const speller = spellerOf(project);
  return new Underlines<Word>(
    {
      listeners: speller.listeners,
      check: (blocks) => speller.learn(blocks.flatMap(wordsIn).map(({ text }) => text)).then(() => true),
      mistakesIn: (block) => wordsIn(block).filter(({ text }) => speller.isMisspelt(text)),
    },
    {
      attributes: { class: "misspelt", "aria-invalid": "spelling" },
      pauseMs: 350,
      offer: (view, range) =>
        offerCorrections(view, range, async (word) => ({
          label: `Spelling of ${word}`,
          corrections: await speller.suggest(word),
          others: [{ label: "Add to dictionary", run: () => speller.add(word) }],
        })),
    },
  );
});

export async function nextMisspelling(workspace: Workspace): Promise<void> {
  const underlines = spellingOf(workspace.project);
  const view = underlines.viewIn(workspace);
  if (!view) return announce("Open a scene to check its spelling.");
  if (workspace.project.state.project.settings.spelling === "off")
    return announce("Spelling is off in the project’s settings.");
  if (!(await underlines.offerNext(view))) announce("No misspellings were found in this scene.");
}
