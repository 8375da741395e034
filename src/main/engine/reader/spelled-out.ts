import { isReflexive, pronounOf } from "./entities/agreement";
import type { Sentence } from "./world";

/** A sentence with its pronouns replaced by what they stand for, so that it can be understood alone. */
export function spelledOut({ text, mentions }: Sentence): string {
  return mentions.reduceRight((told, { word, entity }) => {
    const pronoun = pronounOf(word);
    const isResolved = pronoun && entity.id !== pronoun && !["narrator", "speaker"].includes(entity.id);
    if (!isResolved || isReflexive(word)) return told;
    const name = (entity.members ?? [entity]).map((one) => (one.named ? one.name : `the ${one.name}`)).join(" and ");
    return told.slice(0, word.start) + name + (word.tag === "PRP$" ? "'s" : "") + told.slice(word.end);
  }, text);
}
