import type { Excerpt } from "../../../../shared/ask";
import { at } from "../../../../shared/lists";
import type { Book } from "../../book";
import { type BookPassage } from "./book-passages";
import { named } from "./naming";
import type { Question } from "./question";

/** Up to so many passages that follow one another are joined, which is as much as the judge reads at once. */
const MOST_JOINED = 3;

/** The best passages as a writer and the judge are shown them. Those that are joined stand where the best of them did. */
export function excerptsOf(book: Book, ranked: BookPassage[], question: Question): Excerpt[] {
  const runs: BookPassage[][] = [];
  for (const passage of ranked) {
    const open = runs.filter((run) => run.length < MOST_JOINED && at(run, 0).scene === passage.scene);
    const before = open.find((run) => at(run, -1).place + 1 === passage.place);
    const after = open.find((run) => at(run, 0).place - 1 === passage.place);
    if (before) before.push(passage);
    else if (after) after.unshift(passage);
    else runs.push([passage]);
  }
  return runs.map((run) => {
    const { scene, start } = at(run, 0);
    const span = { start, end: at(run, -1).end };
    const sentences = [...new Set(run.flatMap((passage) => passage.sentences))].map((one) => at(scene.sentences, one));
    return { evidence: scene.evidenceIn(span), named: named(book, scene, span, sentences, question) };
  });
}
