import type { Lexicon } from "../../commonsense";
import type { Sentence } from "../../reader";
import { remembered } from "../remembered";
import { abilitiesIn } from "./abilities";
import { numbersIn } from "./ages";
import { belongingsIn } from "./belongings";
import { kinshipIn } from "./kinship";
import { deathsIn } from "./life";
import { looksIn } from "./looks";
import { rolesIn } from "./roles";
import { tradesIn } from "./trades";
import { Gleaning, type Trait } from "./trait";
import { whereaboutsIn } from "./whereabouts";

export { inverseOf, nounFor, type Tie, tieOf } from "./kinship";
export { IRREGULAR_ORDINALS, TENS, UNITS } from "./numbers";
export { type Trait, withArticle } from "./trait";

const FINDERS = [looksIn, numbersIn, tradesIn, kinshipIn, deathsIn, belongingsIn, whereaboutsIn, abilitiesIn];

/** All that one sentence tells of what people and things are like, whoever says it. */
export const traitsIn = remembered((sentence: Sentence, lexicon: Lexicon): Trait[] => {
  const gleaning = new Gleaning(sentence, lexicon);
  const roles = rolesIn(gleaning);
  return FINDERS.flatMap((find) => find(gleaning, roles));
});
