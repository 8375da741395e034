/** The lines of the sheets that answer a question. A line says in a few plain words what its passage may bury. */
import { distinct, dot } from "../../../../shared/lists";
import { capitalised, chanceShown, type LastingStatement, type SheetModels, SHOWN, statementsAbout } from "../../bible";
import type { Book } from "../../book";
import type { Rank } from "../../models";
import { inPronouns, type Question } from "./question";

/** How many people's sheets are searched, how many lines of each go to the ranker, and how many are given. */
const MOST = { people: 2, ranked: 6, lines: 2 };
/** The least score of the ranker's at which a line is taken to answer. */
const ANSWERS = 5;

/** The best first. There are none without the embedder and the ranker. */
export async function sheetLinesFor(
  models: SheetModels,
  rank: Rank | undefined,
  book: Book,
  question: Question,
): Promise<LastingStatement[]> {
  const { embed, judge } = models;
  if (!embed || !rank || question.words.length === 0) return [];
  const vector = await embed(inPronouns(question, undefined));
  const ranked: { line: LastingStatement; score: number }[] = [];
  for (const member of [...new Set(question.people.map(({ member }) => member))].slice(0, MOST.people)) {
    const standing = (await statementsAbout(models, book, member)).filter(
      ({ isStruck, scene }) => !isStruck && question.covers(scene),
    );
    const near = [];
    for (const line of distinct(standing, ({ claim }) => claim)) {
      const told = line.claim.replace(capitalised(member.phrase), member.pronoun);
      near.push({ line, cosine: dot(vector, await embed(told)) });
    }
    for (const { line } of near.sort((a, b) => b.cosine - a.cosine).slice(0, MOST.ranked))
      ranked.push({ line, score: await rank(question.text, line.claim) });
  }

  const lines: LastingStatement[] = [];
  for (const { line, score } of ranked.sort((a, b) => b.score - a.score).slice(0, MOST.lines)) {
    if (score >= ANSWERS && (!judge || (await chanceShown(judge, book, line)) >= SHOWN)) lines.push(line);
  }
  return lines;
}
