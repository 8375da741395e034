export { anchorOf } from "./anchors";
export { Book, type BookFact, isAsserted } from "./book";
export { BookIndex } from "./book-index";
export type { Member } from "./cast/member";
export { narratorQuestionsIn } from "./cast/narrator-questions";
export { sameQuestionsIn } from "./cast/questions";
export { isMinor, isPassing } from "./cast/standing";
export { isPetName } from "./cast/nicknames";
export { add, commonest, file } from "./counts";
export { editionOf } from "./edition";
export { factOf, type SceneDeed, type Statement, statementOf } from "./facts";
export { type Passage, passagesIn } from "./passages";
export { ReadText } from "./read-text";
export type { Reference } from "./references";
export { remembered } from "./remembered";
export { type BookSentence, evidenceOf, numberOf, Scene } from "./scene";
export { SceneCache, type Version } from "./scene-cache";
export { strikeOf } from "./strikes";
export {
  inverseOf,
  IRREGULAR_ORDINALS,
  nounFor,
  TENS,
  type Tie,
  tieOf,
  type Trait,
  traitsIn,
  UNITS,
  withArticle,
} from "./traits";
