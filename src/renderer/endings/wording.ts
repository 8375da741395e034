import type { Relation } from "../../shared/endings";

/** How one sentence stands to another, up to the words "sentence 4". */
const PHRASES: Record<Relation, string> = {
  then: "Follows on from",
  and: "Adds to",
  detail: "A detail of",
  cause: "A cause of",
  result: "A result of",
  reason: "A reason for",
  contrast: "A contrast to",
  background: "Background to",
  comment: "A comment on",
  echo: "An echo of",
  question: "A question for",
  "lead-in": "Leads in to",
  source: "Tells who says",
  purpose: "The purpose of",
  condition: "A condition of",
  manner: "The manner of",
};

export const describeLink = (relation: Relation, sentence: number) => `${PHRASES[relation]} sentence ${sentence + 1}`;
