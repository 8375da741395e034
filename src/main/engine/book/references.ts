/** The words that stand for someone, kept in a scene's digest so that a passage's people can be named without its sentences. */
import type { Span } from "../../../shared/story";
import type { Mention, Sentence } from "../reader";
import { type Census, keyIn } from "./cast/census";

/** Its span is within the scene. A speech stands for its speaker, and the narration's "I" for whoever narrates. */
export interface Reference extends Span {
  kind: "name" | "pronoun" | "possessive" | "speech" | "tagged speech" | "I";
  key: string | undefined;
  chance: number;
}

function kindOf({ form, quotation, word }: Mention): Reference["kind"] | undefined {
  if (form === "name") return form;
  if (quotation > 0 || !/^(he|him|his|she|her)$/.test(word.lower)) return undefined;
  return word.tag === "PRP$" ? "possessive" : "pronoun";
}

export function referencesIn(census: Census, sentence: Sentence): Reference[] {
  const { text, speeches, mentions, narration } = sentence;
  const references: Reference[] = [];
  const add = ({ start, end }: Span, kind: Reference["kind"], key?: string, chance = 1) =>
    references.push({ start: sentence.start + start, end: sentence.start + end, kind, key, chance });

  // A quoted word is no speech.
  for (const speech of speeches.filter(({ start, end }) => /[.,!?—-]/.test(text.slice(start, end))))
    add(speech, speech.isTagged ? "tagged speech" : "speech", speech.speaker && keyIn(census, speech.speaker));
  for (const mention of mentions) {
    const kind = kindOf(mention);
    if (kind) add(mention, kind, keyIn(census, mention.entity), mention.chance);
  }
  for (const word of narration) if (/^(i|me|my)$/.test(word.lower)) add(word, "I");
  return references;
}
