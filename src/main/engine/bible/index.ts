export {
  Book,
  evidenceOf,
  type Held,
  isStruck,
  keyOfTrait,
  type Line,
  numberOf,
  type Scene,
  traitsOfScene,
} from "./book";
export { add } from "./cast/census";
export type { Member } from "./cast/member";
export { isPetName } from "./cast/nicknames";
export { backgroundOf, condense } from "./condense";
export { dealingsIn } from "./dealings";
export { deedOf, keyOfDeed } from "./deeds";
export { notableIn } from "./notable";
export { type OwnFact, ownFactsOf } from "./own-facts";
export { pageOf } from "./page";
export { endsIn, wordingOf } from "./ranges";
export { remembered } from "./remembered";
export { Shelf } from "./shelf";
export { inverseOf, type Tie, tieOf, withArticle } from "./traits";
export { capitalised, uncapitalised } from "./wording";
