import type { LanguageModel } from "../decoding/language-model";

const TEXT =
  "The ferry was late again, so Nora walked along the harbour wall and counted the boats. A gull had settled on " +
  "the last of them, and it watched her as if she owed it money. She was still there when the lamps came on.";
const [CANDIDATES, STEPS] = [8, 8];

/** Scores a fixed text, and times the work of a search. The first pass only warms the provider. */
export async function trialOf(model: LanguageModel, signal: AbortSignal) {
  const text = model.vocabulary.encode(TEXT);
  const [chances = []] = await model.score([{ prompt: text.slice(0, 1), tokens: text.slice(1) }], signal);
  async function secondsOfSearch(): Promise<number> {
    model.keepOnly([text]);
    const started = performance.now();
    for (let step = 0; step < STEPS; step++) {
      const branch = (_: unknown, first: number) => [...text, first, ...text.slice(0, step)];
      await model.next(Array.from({ length: CANDIDATES }, branch), signal);
    }
    return (performance.now() - started) / 1000;
  }
  await secondsOfSearch();
  return { chances, tokensASecond: (CANDIDATES * STEPS) / (await secondsOfSearch()) };
}
