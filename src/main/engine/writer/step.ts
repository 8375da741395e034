import { at, distinct } from "../../../shared/lists";
import type { DraftSentence, Weighed } from "../../../shared/story";
import { gistOf, type Sentence } from "../reader";
import { type Candidate, candidateOf, rejectionOf } from "./candidate";
import type { Focus } from "./focus";
import type { Setting } from "./setting";
import { type Storyline, merit } from "./storyline";
import type { Request } from "./proposer";
import { repairsOf } from "./repairs";
import { typeset, wholeSentence } from "./wording";

export interface Ask {
  line: Storyline;
  focus: Focus;
  hear?: Request["hear"];
}

/** The cost of each nat a token by which a sentence is unlikely with no steer. */
const FLUENCY = 1.2;
/** Fluency takes a run of the model, so only the best candidates get one. */
const WEIGHED = 5;

const byMerit = (a: Storyline, b: Storyline) => merit(b) - merit(a);

export const requestsFor = ({ instruction, isMidWord }: Setting, asks: Ask[]): Request[] =>
  asks.map(({ line, hear, focus: { steer, opening, around, isSafe } }) => ({
    story: line.story,
    steer: { instruction, ...steer },
    opening: line.begun ? (line.begun.startsParagraph ? "\n" : " ") + line.begun.text : opening,
    isMidWord: line.begun && isMidWord,
    around,
    isSafe,
    hear,
  }));

async function candidatesFor(setting: Setting, asks: Ask[]): Promise<Candidate[]> {
  const { proposer, voice, random, signal } = setting;
  const proposals = await proposer.propose(requestsFor(setting, asks), random, signal);

  const candidates: Candidate[] = [];
  async function read({ line, focus }: Ask, sentence: DraftSentence): Promise<Candidate | undefined> {
    const isKnown = candidates.some(({ from, world }) => from === line && world.last!.text === sentence.text);
    if (isKnown || sentence.text.length <= (line.begun?.text.length ?? -1) + 1) return undefined;
    candidates.push(await candidateOf(setting, line, sentence, focus));
    return candidates.at(-1);
  }
  for (const [index, ask] of asks.entries()) {
    const proposed = wholeSentence(at(proposals, index), voice.quotes, ask.line.begun);
    const sentence = proposed && { ...proposed, ...(ask.focus.startsParagraph && { startsParagraph: true }) };
    const whole = sentence && (await read(ask, sentence));
    if (!whole) continue;
    const { begun } = ask.line;
    for (const repair of repairsOf(whole.world.last!)) {
      const text = begun ? repair : typeset(repair, voice.quotes);
      if (text.startsWith(begun?.text ?? "")) await read(ask, { ...sentence, text });
    }
  }
  return candidates;
}

/** Each with the cost of being unlikely, which counts the sentence after the caret too. */
async function weigh({ proposer, following, signal }: Setting, finalists: Candidate[]): Promise<Candidate[]> {
  const after = following ? [{ text: following.sentence.text, startsParagraph: false }] : [];
  const pairs = finalists.map(({ story }) => ({ story: story.slice(0, -1), next: [...story.slice(-1), ...after] }));
  const likelihoods = await proposer.likelihood(pairs, signal);
  const unlikeliness = (index: number) => -at(likelihoods, index).total / at(likelihoods, index).tokens;
  return finalists.map((one, index) => ({ ...one, cost: one.cost + FLUENCY * unlikeliness(index) }));
}

/** What a sentence would make a reader believe. */
export const beliefsIn = ({ events }: Sentence) =>
  events.filter(({ status, claimedBy }) => status !== "unreal" && !claimedBy).map((event) => gistOf(event).join(" · "));

function accountOf(candidate: Candidate, isWeighed: boolean): Weighed {
  const { world, from, progress, nearness, faults, rejection } = candidate;
  return {
    text: world.last!.text,
    beliefs: beliefsIn(world.last!),
    meets: progress
      .filter(({ metBy, goal }) => metBy === world.last && goal.events.length > 0)
      .map(({ goal }) => goal.id),
    nearness,
    faults,
    merit: isWeighed ? merit(candidate) - merit(from) : null,
    rejection: rejection ?? null,
  };
}

/** Proposes a sentence for each focus, reads each into its own World, and ranks them, best first. */
export async function step(setting: Setting, asks: Ask[], weighed = WEIGHED): Promise<Storyline[]> {
  const candidates = (await candidatesFor(setting, asks)).sort(byMerit);
  const finalists: Candidate[] = [];
  for (const candidate of distinct(candidates, ({ written }) => written.map(({ text }) => text).join())) {
    if (finalists.length === weighed) break;
    candidate.rejection ??= await rejectionOf(setting, candidate);
    if (!candidate.rejection) finalists.push(candidate);
  }
  const ranked = (await weigh(setting, finalists)).sort(byMerit);
  const all = [...ranked, ...candidates.filter((one) => !finalists.includes(one))];
  return ranked.map(({ from, ...line }) => {
    const why = all.filter((one) => one.from === from).map((one) => accountOf(one, ranked.includes(one)));
    return { ...line, written: [...from.written, { ...at(line.written, -1), why }] };
  });
}
