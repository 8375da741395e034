export { mainPeopleIn, type Matter, ofGoal, ofLooseThread, ofOwnThread, ofQuestion } from "./loose-ends";
export { outliner } from "./outlining";
export { questionsAbout } from "./planning";
export { recapOf } from "./recap";
export { goalsOf, resolve, type Resolved } from "./resolving";
export { stepper } from "./stepping";
