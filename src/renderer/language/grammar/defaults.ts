/** Which of Harper's rules suit fiction. The writer can turn any of the others on. */

/** Groups that are about taste, or the habits of offices and chat. */
const TASTE_GROUPS = ["Style and Redundancy", "Regionalisms and Dialect", "Initialisms", "Numbers and Units"];

/** Rules in those groups that do find mistakes. */
const MISTAKES = ["RepeatedWords", "MoreBetter", "AnAnother", "AnotherAn"];

const OFF = [
  // Matters of house style, or of a story's voice and period.
  ...["OxfordComma", "AvoidCurses", "UpdatePlaceNames", "EllipsisLength", "UseEllipsisCharacter", "DisjointPrefixes"],
  // A manuscript may keep the typewriter's two hyphens for a dash.
  "Dashes",
  // A speech of several paragraphs is closed only in the last.
  "UnclosedQuotes",
  // They fire again and again on edited novels, and are nearly always wrong there.
  ...["SplitWords", "CompoundNouns", "MassNouns", "OrthographicConsistency", "MissingPreposition", "MissingTo"],
  ...["LeftRightHand", "ForNoun", "OneOfTheSingular", "WereWhere"],
];

export const suitsFiction = (rule: string, group: string) =>
  MISTAKES.includes(rule) || !(TASTE_GROUPS.includes(group) || OFF.includes(rule));
