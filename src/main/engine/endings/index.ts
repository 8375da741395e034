export { asker } from "./aims";
export { contextOf } from "./context";
export { DiscourseParser, weightsOf } from "./discourse";
export { EndingModel } from "./ending-model";
export { type Ranker, loadRankerWeights, weigherOf } from "./fit";
export { leaningOf } from "./leaning";
export { gather } from "./pool";
export { type PooledEnding, scoreOf } from "./ranking";
export { looseIn } from "./threads";
