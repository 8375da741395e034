import { at } from "../../../../shared/lists";
import type { LanguageModel } from "./language-model";
import { normaliser } from "./sampling";

export interface Beam {
  tokens: number[];
  /** The log probability of its tokens and of the one that closed it. */
  total: number;
}

export interface BeamSearch {
  prompts: number[][];
  width: number;
  mostTokens: number;
}

/** The indices of the highest few, highest first, without sorting the vocabulary. */
function highest(logits: Float32Array, count: number): number[] {
  const top: number[] = [];
  let least = -Infinity;
  for (let token = 0; token < logits.length; token++) {
    if (logits[token]! <= least) continue;
    top.splice(top.findLastIndex((other) => logits[other]! >= logits[token]!) + 1, 0, token);
    if (top.length > count) top.pop();
    if (top.length === count) least = logits[at(top, -1)]!;
  }
  return top;
}

/** None has the same two tokens together twice, since the likeliest text of a small model stutters. */
function branchesOf({ tokens, total }: Beam, logits: Float32Array, count: number) {
  const whole = normaliser(logits);
  for (const [place, token] of tokens.slice(1).entries())
    if (tokens[place] === tokens.at(-1)) logits[token] = -Infinity;
  return highest(logits, count).map((token) => ({ tokens, token, total: total + at(logits, token) - whole }));
}

/**
 * The `width` likeliest continuations of each prompt, by their mean log probability. A beam that closes keeps its
 * place. The prompts go through the model together.
 */
export async function beamSearch(
  model: Pick<LanguageModel, "next" | "vocabulary">,
  { prompts, width, mostTokens }: BeamSearch,
  signal?: AbortSignal,
): Promise<Beam[][]> {
  const searches = prompts.map((prompt) => ({
    prompt,
    closed: [] as Beam[],
    live: [{ tokens: [], total: 0 }] as Beam[],
  }));
  for (let length = 0; length < mostTokens && searches.some(({ live }) => live.length > 0); length++) {
    const sequences = searches.flatMap(({ prompt, live }) => live.map(({ tokens }) => [...prompt, ...tokens]));
    const rows = await model.next(sequences, signal);
    for (const { live, closed } of searches) {
      const room = width - closed.length;
      const grown = live.splice(0).flatMap((beam) => branchesOf(beam, rows.shift()!, room));
      for (const { tokens, token, total } of grown.sort((a, b) => b.total - a.total).slice(0, room)) {
        if (model.vocabulary.controls.includes(token)) closed.push({ tokens, total });
        else live.push({ tokens: [...tokens, token], total });
      }
    }
  }
  const mean = ({ tokens, total }: Beam) => total / (tokens.length + 1);
  return searches.map(({ closed, live }) => [...closed, ...live].sort((a, b) => mean(b) - mean(a)));
}
