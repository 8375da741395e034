export { backgroundOf, condense } from "./condense";
export { dealingsIn } from "./dealings";
export { describeDeed, keyOfDeed } from "./deeds";
export { notableIn } from "./notable";
export { type OwnFact, ownFactsOf } from "./own-facts";
export { pageOf } from "./page";
export { endsIn, wordingOf } from "./ranges";
export { capitalised, uncapitalised } from "./wording";
