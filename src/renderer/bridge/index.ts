export { ask, askHost, isDesktop, pathOf } from "./connection";
export { choosePath } from "./choose-path";
export { type Answer, useAnswer } from "./use-answer";
