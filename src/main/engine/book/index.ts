export {
  Book,
  type BookFact,
  type BookSentence,
  evidenceOf,
  isOfSurePeople,
  isStruck,
  keyOfTrait,
  numberOf,
  type Scene,
  traitsOfScene,
} from "./book";
export { add } from "./cast/census";
export { commonest } from "./cast/forms";
export type { Member } from "./cast/member";
export { isPetName } from "./cast/nicknames";
export { remembered } from "./remembered";
export { SceneCache } from "./scene-cache";
export { inverseOf, nounFor, type Tie, tieOf, type Trait, traitsIn, withArticle } from "./traits";
