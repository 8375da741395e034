/** Telling a passage again, shorter or longer. A sentence gives way only to one that the reader finds its facts in. */
import { at, best } from "../../../shared/lists";
import type { DraftSentence } from "../../../shared/story";
import { countWords } from "../../../shared/words";
import { advance, factOf, graphGoal, unstarted } from "../goals";
import { type Sentence, spanOf, type Word } from "../reader";
import { candidateOf } from "./candidate";
import { isContent } from "./faults/fault";
import { type Focus, FREE } from "./focus";
import type { Line, Setting } from "./line";
import { step } from "./step";

export type Length = "shorter" | "longer";

const MEANINGFUL =
  /^(not|n't|never|no|only|hardly|scarcely|almost|nearly|away|back|home|up|down|out|in|off|here|there|so|too|as|how|when|where|why|other|last|first|next)$/;

/** The sentence without the adverbs and adjectives that only colour it. */
function pared({ text, words }: Sentence): string {
  const isColour = ({ relation, tag, lower, head }: Word) =>
    !MEANINGFUL.test(lower) &&
    ((relation === "advmod" && tag === "RB") || (relation === "amod" && head?.class === "NOUN"));
  const cuts = words.filter(isColour).map((word) => spanOf(word));
  return [...text.split("").entries()]
    .filter(([place]) => !cuts.some(({ start, end }) => start <= place && place < end))
    .map(([, unit]) => unit)
    .join("")
    .replace(
      /\b([Aa])n? {2,}[, ]*(?=(\p{L}))/gu,
      (_, article: string, next: string) => `${article}${/[aeiou]/i.test(next) ? "n" : ""} `,
    )
    .replace(/ {2,}, | ,(?= )|^[\s,]+/g, " ")
    .replace(/ +(?=[ .,;!?])/g, "");
}

/** Every deed that the narrator tells, and every name, noun and number. */
async function keepsFacts({ matcher }: Setting, original: Sentence, { world }: Line): Promise<boolean> {
  const fixed = original.words.filter((word) => /^(PROPN|NOUN|NUM)$/.test(word.class));
  if (!fixed.every(({ text }) => world.last!.text.includes(text))) return false;
  const events = original.events.filter(({ status, participants }) => status !== "unreal" && participants.length > 0);
  return (await advance(matcher, unstarted({ ...graphGoal("", original), events }), world)).pending.length === 0;
}

async function retold(setting: Setting, line: Line, original: Sentence, length: Length): Promise<Line | undefined> {
  const goal = graphGoal("", original);
  if (goal.events.length === 0 || original.narration.length < original.words.length) return undefined;
  const asked = (manner: "short" | "plainly" | "long"): Focus => ({
    steer: { kind: "now", fact: factOf(goal), manner },
  });
  const drawnOut = [",", ", and", " as"].map((joint) => ({
    ...asked("long"),
    opening: ` ${original.text.slice(0, -1)}${joint}`,
  }));
  const mix =
    length === "longer"
      ? [...drawnOut, ...drawnOut, asked("long"), asked("long")]
      : [asked("short"), asked("plainly"), asked("short"), asked("plainly")];
  const proposer = {
    likelihood: setting.proposer.likelihood.bind(setting.proposer),
    // The writer's own words, pared down, compete with the model's.
    propose: async (...given: Parameters<Setting["proposer"]["propose"]>) =>
      (await setting.proposer.propose(...given)).with(0, pared(original)),
  };
  const lines = await step(
    { ...setting, proposer },
    [FREE, ...mix].map((focus) => ({ line, focus })),
    Infinity,
  );

  const gain = ({ world }: Line) =>
    (countWords(world.last!.text) - countWords(original.text)) * (length === "longer" ? 1 : -1);
  const own = new Set(original.words.map(({ lemma }) => lemma));
  const invents = ({ world }: Line) => world.last!.words.some((word) => isContent(word) && !own.has(word.lemma));
  const faithful: Line[] = [];
  for (const one of lines.filter((one) => gain(one) > 0 && (length === "longer" || !invents(one))))
    if (await keepsFacts(setting, original, one)) faithful.push(one);
  return best(faithful, (one) => 0.1 * Math.min(gain(one), 8) - one.cost);
}

/** Speech, and any sentence that nothing better is found for, stays as it is. */
export async function rewrite(
  setting: Setting,
  start: Line,
  passage: DraftSentence[],
  length: Length,
  report: (line: Line) => void,
) {
  let line = start;
  for (const sentence of passage) {
    const kept = await candidateOf(setting, line, sentence, FREE);
    const better = await retold(setting, line, kept.world.last!, length);
    const text = better ? at(better.written, -1).text : sentence.text;
    report((line = await candidateOf(setting, line, { ...sentence, text }, FREE)));
  }
  return line;
}
