export { answerOf, type Author, type Task } from "./author";
export { isForbiddenBy, readOn, usesAvoided } from "./candidate";
export { isAside } from "./faults/voice";
export { type Focus, FREE } from "./focus";
export { mayEndMidWord } from "./half-word";
export { ideasNext, stepsTo, type Thinkers } from "./ideas";
export { localAuthor } from "./local-author";
export type { Setting } from "./setting";
export { type Storyline, unmetIn } from "./storyline";
export { fromOutline } from "./outline";
export {
  type Aim,
  type Brief,
  type Desk,
  MOST_PAGE,
  paragraphsAfter,
  primeFrom,
  suggestFrom,
  writePassage,
} from "./passages";
export { guided } from "./pace";
export type { Manner, Preface } from "./prompt";
export { ModelProposer, type Proposer } from "./proposer";
export { rewrite } from "./rewriting";
export { loadScripts } from "./scripts";
export { search } from "./search";
export { modelsAt, serverAuthor, ServerProposer } from "./server";
export { begin, DEFAULTS } from "./start";
export { step } from "./step";
export { prime, suggest } from "./suggestions";
export { aroundEntities, SAMPLED, TemplateProposer } from "./templates";
