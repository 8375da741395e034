import { at, best, sum } from "../../../../shared/lists";
import type { Model } from "../store/catalogue";

/** Over eight candidates. At this speed, three suggestions take about five seconds. */
const LEAST_TOKENS_A_SECOND = 60;
/** The rest is for the other models, the window and the writer's other programs. */
const SHARE_OF_MEMORY = 1 / 8;

/** Its download has 16 bits a weight. A packed step's time follows their number, at any number of bits. */
const weightsOf = ({ files }: Model) => sum(files.map(({ bytes }) => bytes)) / 2;

/** The largest writer that would fit and keep up. It is the default until a writer has been timed. */
export function recommended(
  writers: Model[],
  memoryBytes: number,
  timed?: { model: Model; tokensASecond: number },
): Model {
  const suits = (model: Model) =>
    timed &&
    (weightsOf(model) * model.bits) / 8 <= memoryBytes * SHARE_OF_MEMORY &&
    (timed.tokensASecond * weightsOf(timed.model)) / weightsOf(model) >= LEAST_TOKENS_A_SECOND;
  return best([at(writers, 0), ...writers.filter(suits)], weightsOf)!;
}
