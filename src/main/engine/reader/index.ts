export { chancesAmong, type Clues, flags, roughly } from "./choice";
export { isEnglish } from "./english";
export { genderOf, pronounOf } from "./entities/agreement";
export { ANYONE } from "./entities/descriptions";
export { type Entity, type Gender, isParticular, isSure, type Mention, NARRATOR } from "./entities/entity";
export { keyOfName, type Name, namesClash, namesFit, parseName, wordsOfName } from "./entities/names";
export { isIndefinite, sameName } from "./entities/naming";
export { conjunctsOf, isAddress, namedBy, phraseOf } from "./entities/phrases";
export type { Slot } from "./events/clauses";
export { clauseOver, type Event, gistOf, inSlot, type Participant } from "./events/events";
export { type Fact, factsOf } from "./events/facts";
export { lemmaOf, thirdPerson } from "./parsing/lemma";
export {
  auxiliariesOf,
  childOf,
  childrenOf,
  isEvent,
  isMainClause,
  markerOf,
  spanOf,
  subjectIn,
  type Word,
  wordSet,
} from "./parsing/word";
export { Reader } from "./reader";
export { isBareSpeechVerb } from "./speech/verbs";
export { spelledOut } from "./spelled-out";
export { isNarrated, type Narration, narrationOf, speaksAs, type Tense, tensesOf } from "./telling";
export { type Sentence, World } from "./world";
