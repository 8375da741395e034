export type { Aim } from "./aim";
export type { Brief } from "./brief";
export { MOST_PAGE } from "./excerpt";
export { writePassage } from "./loop";
export type { Desk } from "./step";
export { paragraphsAfter, primeFrom, suggestFrom } from "./suggestions";
