/** Stands in for StoRM's outline baseline: the writer has the goals in its prompt, and nothing steers or chooses. */
import { at } from "../../../shared/lists";
import { candidateOf } from "./candidate";
import { FREE } from "./focus";
import type { Setting } from "./setting";
import type { Storyline } from "./storyline";
import { wholeSentence } from "./wording";

const TRIES_A_SENTENCE = 3;

/** Writes to the limit. The reader only marks what happened. */
export async function fromOutline(
  setting: Setting,
  start: Storyline,
  limit: number,
  report: (line: Storyline) => void,
) {
  const { proposer, voice, random, signal } = setting;
  let line = start;
  for (let tries = 0; line.written.length < limit && tries < TRIES_A_SENTENCE * limit; tries++) {
    const proposals = await proposer.propose([{ story: line.story, steer: FREE.steer }], random, signal);
    const sentence = wholeSentence(at(proposals, 0), voice.quotes);
    if (sentence) report((line = await candidateOf(setting, line, sentence, FREE)));
  }
  return line;
}
