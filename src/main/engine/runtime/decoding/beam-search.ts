import { at } from "../../../../shared/lists";
import type { LanguageModel } from "./language-model";
import { normaliser } from "./sampling";

export interface Beam {
  tokens: number[];
  /** The log probability of its tokens and of the one that closed it. */
  total: number;
}

export interface BeamSearch {
  prompt: number[];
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

/**
 * The `width` likeliest continuations, by their mean log probability. A beam that closes keeps its place. None has
 * the same two tokens together twice, since the likeliest text of a small model stutters.
 */
export async function beamSearch(
  model: Pick<LanguageModel, "next" | "vocabulary">,
  { prompt, width, mostTokens }: BeamSearch,
  signal?: AbortSignal,
): Promise<Beam[]> {
  const closed: Beam[] = [];
  let live: Beam[] = [{ tokens: [], total: 0 }];
  for (let length = 0; length < mostTokens && live.length > 0; length++) {
    const room = width - closed.length;
    const rows = await model.next(
      live.map(({ tokens }) => [...prompt, ...tokens]),
      signal,
    );
    const grown = live.flatMap(({ tokens, total }, row) => {
      const [logits, whole] = [at(rows, row), normaliser(at(rows, row))];
      for (const [place, token] of tokens.slice(1).entries())
        if (tokens[place] === tokens.at(-1)) logits[token] = -Infinity;
      return highest(logits, room).map((token) => ({ tokens, token, total: total + at(logits, token) - whole }));
    });
    live = [];
    for (const { tokens, token, total } of grown.sort((a, b) => b.total - a.total).slice(0, room)) {
      if (model.vocabulary.controls.includes(token)) closed.push({ tokens, total });
      else live.push({ tokens: [...tokens, token], total });
    }
  }
  const mean = ({ tokens, total }: Beam) => total / (tokens.length + 1);
  return [...closed, ...live].sort((a, b) => mean(b) - mean(a));
}
