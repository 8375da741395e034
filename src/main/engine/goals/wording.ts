/** The ways to give a goal besides a plain sentence: as a triple, and as something that must not happen. */
import { lemmaOf, thirdPerson } from "../reader";

const BRACKETED = /^[⟨<〈(]\s*(.*,.*?)\s*[⟩>〉)]\.?$/;
const NEVER = /^never\s*:\s*/i;
const MUST_NOT = /\b(?:(?:must|should|shall|may) (?:not|never)|(?:must|should)n['’]t) (\p{L}+)/iu;

/** A verb, with any particle, as it follows its subject in the present. */
export function conjugated(subject: string, verb: string): string {
  const [, first = "", rest = ""] = /^(\S*)(.*)/.exec(verb.toLowerCase().replaceAll("_", " "))!;
  const lemma = lemmaOf(first, /^(is|am|are|was|were|has)$|[^s]s$|ed$/.test(first) ? "VBD" : "VB");
  const isPlural = /^(we|you|they)$|\band\b/i.test(subject);
  if (lemma === "not") return `${isPlural || /^i$/i.test(subject) ? "do" : "does"} not${rest}`;
  if (/^i$/i.test(subject)) return (lemma === "be" ? "am" : lemma) + rest;
  return (isPlural ? (lemma === "be" ? "are" : lemma) : thirdPerson(lemma)) + rest;
}

/** ["Ines", "find", "key"] is "Ines finds key". */
export const sentenceOf = ([subject = "", verb = "", ...rest]: string[]) =>
  [subject, conjugated(subject, verb), ...rest].filter(Boolean).join(" ");

/** What would have to happen, as a sentence, and whether the writer forbids it. */
export function parseGoal(given: string): { deed: string; isForbidden: boolean } {
  const text = given.trim().replace(/\s+/g, " ");
  const wanted = text.replace(NEVER, "");
  const parts = wanted.includes("|") ? wanted.split("|") : BRACKETED.exec(wanted)?.[1]?.split(",");
  if (parts) return { deed: sentenceOf(parts.map((part) => part.trim())), isForbidden: wanted !== text };
  const deed = wanted.replace(MUST_NOT, (_, verb: string, at: number) => conjugated(wanted.slice(0, at).trim(), verb));
  return { deed, isForbidden: deed !== text };
}
