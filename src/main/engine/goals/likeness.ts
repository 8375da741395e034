import type { Mirror } from "../commonsense";
import { type Entity, type Event, NARRATOR, type Participant, sameName } from "../reader";

/** "same" needs no second opinion; "alike" rests on WordNet. */
export type Likeness = "same" | "alike" | "other";

/** For the key of someone in a scene, the names by which goals know them. */
export type Aliases = ReadonlyMap<string, string[]>;

export interface Knowledge {
  mirror: Mirror;
  aliases: Aliases;
}

/** Particles that leave a verb's meaning as it was, or nearly: "lock up". */
const LIGHT_PARTICLE = / (up|down|out|off)$/;

async function implies(mirror: Mirror, word: string, wanted: string, pos: "n" | "v" | "a"): Promise<boolean> {
  return (await mirror.implied(word, pos)).some(({ end }) => end === wanted);
}

export async function verbLikeness(mirror: Mirror, told: Event, wanted: Event): Promise<Likeness> {
  if (told.verb === wanted.verb) return "same";
  const [ours, theirs] = [told, wanted].map(({ verb }) => verb.replace(LIGHT_PARTICLE, "")) as [string, string];
  const withPrepositions = told.participants
    .filter(({ preposition }) => preposition)
    .map(({ preposition }) => `${told.verb} ${preposition}`);
  for (const form of new Set([told.verb, ours, ...withPrepositions])) {
    if (form === theirs || (await implies(mirror, form, wanted.verb, "v"))) return "alike";
  }
  return "other";
}

/** Whether someone or something in the story is the one that a goal means. */
export async function isEntity({ mirror, aliases }: Knowledge, told: Entity, wanted: Entity): Promise<Likeness> {
  if (aliases.get(told.key)?.includes(wanted.name)) return "same";
  if (wanted.id === "narrator") return told.id === NARRATOR.id || told.words.includes("narrator") ? "same" : "other";
  if (wanted.id === "he" || wanted.id === "she")
    return told.kind === "character" && (told.gender ?? wanted.gender) === wanted.gender ? "same" : "other";
  if (wanted.id === "they") return told.plural || told.kind === "character" ? "same" : "other";
  if (/^(someone|somebody|something|it)$/.test(wanted.key)) return "same";
  if (wanted.named && told.named)
    return sameName({ ...told, kind: "character" }, { ...wanted, kind: "character" }) ? "same" : "other";
  if (wanted.owner?.named && told.owner?.named && !sameName(told.owner, wanted.owner)) return "other";
  const noun = wanted.words.at(-1)!;
  if (told.words.includes(noun)) return "same";
  for (const word of told.named ? [] : told.words) {
    if ((await implies(mirror, word, noun, "n")) || (await implies(mirror, noun, word, "n"))) return "alike";
  }
  return "other";
}

export async function participantLikeness(
  knowledge: Knowledge,
  told: Participant,
  wanted: Participant,
): Promise<Likeness> {
  if (!told.entity || !wanted.entity) {
    return told.lemma === wanted.lemma
      ? "same"
      : (await implies(knowledge.mirror, told.lemma, wanted.lemma, "a"))
        ? "alike"
        : "other";
  }
  const likeness = await isEntity(knowledge, told.entity, wanted.entity);
  // "A bag of flour" is flour, if less surely; and "the key" may or may not be the brass one.
  if (likeness === "other") return told.modifiers.includes(wanted.lemma) ? "alike" : "other";
  const known = [...told.modifiers, ...told.entity.words, ...told.entity.name.toLowerCase().split(" ")];
  return wanted.entity.named || wanted.modifiers.every((word) => known.includes(word)) ? likeness : "alike";
}
