import { at, best } from "../../../../shared/lists";
import type { Outlook } from "../../../../shared/providers";
import { isLargeModel, type Model, weightsOf } from "../store/catalogue";

/** For a small writer, over eight candidates. At this speed, three suggestions take about five seconds. */
const LEAST_TOKENS_A_SECOND = 60;
/** The rest is for the other models, the window and the writer's other programs. */
const SHARE_OF_MEMORY = { small: 1 / 8, large: 1 / 3 };
/** A passage of 200 words takes as long as this many tokens of a trial, and is worth waiting this many seconds for. */
const PASSAGE = { tokens: 5000, mostSeconds: 180 };

/** Tokens a second, times the weights of the writer that gave them. A step's time follows their number. */
export const speedOf = (model: Model, tokensASecond: number) => tokensASecond * weightsOf(model);

const fits = (model: Model, memoryBytes: number) =>
  (weightsOf(model) * model.bits) / 8 <= memoryBytes * SHARE_OF_MEMORY[isLargeModel(model) ? "large" : "small"];

/** How a large writer would do here. */
export function outlookOf(model: Model, memoryBytes: number, speed: number): Outlook {
  const secondsAPassage = (PASSAGE.tokens * weightsOf(model)) / speed;
  const hasMemory = fits(model, memoryBytes);
  return { id: model.id, secondsAPassage, hasMemory, suits: hasMemory && secondsAPassage <= PASSAGE.mostSeconds };
}

/** The largest writer that would fit and keep up. It is the default until a writer has been timed. */
export function recommended(
  writers: Model[],
  memoryBytes: number,
  timed?: { model: Model; tokensASecond: number },
): Model {
  const speed = timed ? speedOf(timed.model, timed.tokensASecond) : 0;
  const suits = (model: Model) =>
    isLargeModel(model)
      ? outlookOf(model, memoryBytes, speed).suits
      : fits(model, memoryBytes) && speed / weightsOf(model) >= LEAST_TOKENS_A_SECOND;
  return best([at(writers, 0), ...writers.filter(suits)], weightsOf)!;
}
