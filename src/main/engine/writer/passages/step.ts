/** One step of a passage: propose some paragraphs, read each into its own World, and rank what is fit to keep. */
import { spelledOut } from "../../../../shared/drafts";
import { at, distinct } from "../../../../shared/lists";
import { BLOCK_GAP } from "../../../../shared/prose";
import { openQuotes } from "../../../../shared/quotes";
import type { Weighed } from "../../../../shared/story";
import { countWords } from "../../../../shared/words";
import type { Author, Example, Task } from "../author";
import type { Setting } from "../setting";
import { type Storyline, unmetIn } from "../storyline";
import { type Aim, askFor } from "./aim";
import { type Brief, wordingOf } from "./brief";
import { goalEndsIn, sequelsIn, ticsAfter } from "./echoes";
import { RECENT } from "./flaws";
import { cuedFrom, type Plan } from "./plan";
import { accountOf, worthOf } from "./worth";
import { endOf, hasLeftProse, type Join, proseOf, sentencesIn } from "./prose";
import { addedBy, type Candidate, readCandidate, vetted } from "./reading";

/** What stays the same through a passage. */
export interface Desk {
  setting: Setting;
  author: Author;
  brief: Brief;
  /** Where it began. */
  start: Storyline;
}

/** A paragraph of this many words is not added to. */
const FULL_PARAGRAPH = 30;
/** An answer is cut off at this many tokens for each word asked, and a few more. */
const TOKENS = { aWord: 1.8, spare: 25, sentence: 70 };
/** A local model may not end its answer before it has this share of the words asked. */
const LEAST_SHARE = 0.75;

/** The page so far, ending in the gap that the next words follow. */
export function pageAt({ setting, brief, start }: Desk, line: Storyline, { words, when }: Aim) {
  const added = line.written.length > 0 ? addedBy(line, start) : "";
  const isFresh = /(^|\n)\s*$/.test(brief.page.slice(-20));
  const page = isFresh ? brief.page + added.trimStart() : brief.page.trimEnd() + added;
  const last = page.slice(page.lastIndexOf("\n") + 1);
  const turnsToGoal = when === "now" && added !== "";
  const isOver = turnsToGoal || countWords(last) >= FULL_PARAGRAPH || /["”’']$/.test(last);
  const isInside =
    line.begun !== undefined || openQuotes(last).length > 0 || /^[^\n]*\p{L}/u.test(brief.following ?? "");
  const breaks = words !== undefined && isOver && !isInside;
  const join: Join = { paragraph: breaks ? "" : last, begun: line.begun, quotes: setting.voice.quotes };
  return { page: breaks ? page + BLOCK_GAP : page, join };
}

function requestsFor(told: string, aim: Aim): Pick<Task, "request" | "unaimed"> {
  const { general, particular } = askFor(aim);
  const unaimed = told + BLOCK_GAP + general;
  return { request: `${unaimed} ${particular}`.trim(), unaimed };
}

interface Options {
  /** How many candidates are vetted and returned. */
  wanted?: number;
  /** What is asked for, in place of each aim. */
  plan?: Plan;
  examples?: Example[];
  /** Is told the first candidate as it grows. */
  hear?: (text: string, join: Join) => void;
}

export function tasksFor(desk: Desk, line: Storyline, aims: Aim[], { plan, examples, hear }: Options = {}) {
  const { setting, author, brief } = desk;
  const { page, join } = pageAt(desk, line, at(aims, 0));
  const { told, lead } = wordingOf(author, { ...brief, page: plan?.page ?? page });
  const answered = plan ? cuedFrom(plan.page.length - lead.length, page, plan) : lead;
  const { note, synopsis, instruction, following = "" } = brief;
  const copies = sequelsIn([page.slice(-RECENT.characters), note, synopsis, instruction, following].join(" "));
  const pastes = goalEndsIn(unmetIn(line));
  const tasks = aims.map((aim, index): Task => ({
    ...(plan ? { request: told + BLOCK_GAP + plan.request, isCareful: true } : requestsFor(told, aim)),
    examples,
    begun: author.isLocal ? answered : line.begun?.text,
    isMidWord: line.begun !== undefined && setting.isMidWord,
    mostTokens: aim.words ? Math.ceil(TOKENS.aWord * aim.words) + TOKENS.spare : TOKENS.sentence,
    seed: Math.floor(setting.random() * 2 ** 31),
    barredAfter: (text) => [...copies(text), ...pastes(text), ...ticsAfter(page.slice(-RECENT.characters) + text)],
    mayEnd: (text) => /[.!?…]["”’']?\s*$/.test(text) && countWords(text) >= LEAST_SHARE * (aim.words ?? 0),
    isDone(text) {
      const prose = proseOf(text, page);
      const end = endOf(prose, aim, join);
      if (index === 0) hear?.(prose.slice(0, end), join);
      return end !== undefined || hasLeftProse(text);
    },
  }));
  return { tasks, page, join };
}

/** The candidates that have anything to keep, best first, and an account of them all. */
export async function step(
  desk: Desk,
  line: Storyline,
  aims: Aim[],
  { wanted = 1, ...options }: Options,
): Promise<{ best: Candidate[]; why: Weighed[] }> {
  const { setting, author, brief } = desk;
  const { tasks, page, join } = tasksFor(desk, line, aims, options);
  const proposed = (await author.write(tasks)).map((answer, index) => {
    const [aim, prose] = [at(aims, index), proseOf(answer, page)];
    const isEmpty = line.begun !== undefined && !/^[^\n]*\S/.test(prose);
    return { aim, sentences: isEmpty ? [] : sentencesIn(prose.slice(0, endOf(prose, aim, join)), join) };
  });

  const waiting: Candidate[] = [];
  for (const one of distinct(proposed, ({ sentences }) => spelledOut(sentences)))
    if (one.sentences.length > 0) waiting.push(await readCandidate(setting, brief, { line, page }, one));

  // Vetting may shorten a candidate, which then has to win its place again.
  const checked = new Set<Candidate>();
  const byWorth = (a: Candidate, b: Candidate) => worthOf(setting, line, b) - worthOf(setting, line, a);
  const leaders = () =>
    waiting
      .sort(byWorth)
      .filter(({ lines }) => lines.length > 0)
      .slice(0, wanted);
  for (let next; (next = leaders().find((one) => !checked.has(one)));) {
    const result = await vetted(setting, line, next);
    waiting[waiting.indexOf(next)] = result;
    checked.add(result);
  }
  return { best: leaders(), why: waiting.map((one) => accountOf(setting, line, one)) };
}
