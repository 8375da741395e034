/** Suggestions from the brief: a sentence or a paragraph each. */
import { spelledOut } from "../../../../shared/drafts";
import { distinct } from "../../../../shared/lists";
import type { Suggestion } from "../../../../shared/story";
import { type Storyline, unmetIn } from "../storyline";
import type { Aim } from "./aim";
import { STEP } from "./pace";
import { closed } from "./reading";
import { type Desk, step, tasksFor } from "./step";

export type Size = "sentence" | "paragraph";

const SUGGESTIONS = 3;
const MOST_ROUNDS = 2;

/** Two candidates to meet the next goal, one to lead up to it, and one simply to go on. */
function aimsFor({ start, brief }: Desk, size: Size): Aim[] {
  const [goal] = unmetIn(start);
  const length: Aim = size === "paragraph" ? { words: STEP.usual, isOneParagraph: true } : {};
  const onward: Aim = { ...length, isBridge: /\p{L}/u.test(brief.following ?? "") };
  return [...(["now", "later", "now"] as const).map((when) => (goal ? { ...length, goal, when } : onward)), onward];
}

/** Has a local model read the prompts that `suggestFrom` would give it. */
export async function primeFrom(desk: Desk, size: Size): Promise<void> {
  const { tasks } = tasksFor(desk, desk.start, aimsFor(desk, size));
  await desk.author.write(tasks.map((task) => ({ ...task, mostTokens: 1 })));
}

/** What is fit to keep of one candidate for each aim, best first. */
export async function paragraphsAfter(desk: Desk, aims: Aim[]): Promise<{ aim: Aim; line: Storyline }[]> {
  const { setting, start } = desk;
  const { best } = await step(desk, start, aims, { wanted: aims.length });
  const paragraphs = [];
  for (const { aim, lines } of best) paragraphs.push({ aim, line: await closed(setting, start, lines) });
  return paragraphs;
}

/** Three that differ, best first. `hear` is told the first candidate as it grows. */
export async function suggestFrom(desk: Desk, size: Size, hear: (text: string) => void): Promise<Suggestion[]> {
  const { setting, start } = desk;
  const aims = aimsFor(desk, size);
  const found: Suggestion[] = [];
  const different = () => distinct(found, ({ text }) => text);
  for (let round = 0; round < MOST_ROUNDS && different().length < SUGGESTIONS; round++) {
    const { best, why } = await step(desk, start, aims, { wanted: aims.length, hear: round === 0 ? hear : undefined });
    for (const { aim, lines } of best) {
      const line = await closed(setting, start, lines);
      const met = unmetIn(start).find((goal) => !unmetIn(line).includes(goal));
      const goal = met ?? aim.goal;
      const text = spelledOut(line.written).trim();
      const startsParagraph = line.written[0]?.startsParagraph;
      found.push({
        ...(start.begun ? { text: text.slice(start.begun.text.length), continues: true } : { text, startsParagraph }),
        aim: goal ? { goalId: goal.id, meets: goal === met } : null,
        path: null,
        why,
      });
    }
  }
  const chosen = distinct([...distinct(different(), ({ aim }) => aim?.meets), ...different()], ({ text }) => text);
  return chosen.slice(0, SUGGESTIONS);
}
