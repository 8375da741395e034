/** Goals that a large writer proposes, having read the page. */
import type { Idea } from "../../../../shared/story";
import { countWords } from "../../../../shared/words";
import { answerOf, type Author } from "../author";
import { visible } from "../page";
import type { Story } from "../proposer";

const ITEM = /^\s*(?:\d+[.)]|[-*•])\s+(.+)$/gm;
const TOKENS_AN_ITEM = 24;
const MOST_WORDS = 16;
const FORM = "Each is one plain sentence of under ten words, in the present tense, that names who does what.";

/** The items of a numbered list, as far as each is a whole, short sentence. */
async function listFrom(author: Author, story: Story, wanted: string, count: number): Promise<Idea[]> {
  const page = visible(story).map(({ text }) => text);
  const begun = author.isLocal ? "1." : "";
  const answer = await answerOf(author, {
    request: `A story has come this far:\n\n${page.join(" ")}\n\n${wanted} ${FORM} Answer with the numbered list alone.`,
    begun,
    mostTokens: TOKENS_AN_ITEM * count,
    isDone: (text) => text.includes(`\n${count + 1}.`),
  });
  return [...`${begun} ${answer}`.matchAll(ITEM)]
    .map(([, item = ""]) => item.replaceAll("*", "").trim())
    .filter((text) => text.endsWith(".") && countWords(text) <= MOST_WORDS)
    .slice(0, count)
    .map((text) => ({ text, path: null }));
}

export const askedNext = (author: Author, story: Story, count: number) =>
  listFrom(author, story, `List ${count} different things, any one of which could happen next.`, count);

export const askedSteps = (author: Author, story: Story, goal: string, count: number) =>
  listFrom(
    author,
    story,
    `Later, this will happen: ${goal}\n\nList, in order, ${count} things that happen first and lead to it.`,
    count,
  );
