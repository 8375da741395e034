import { childOf, subjectIn, type Word, wordSet } from "../parsing/word";
import type { Entity, Gender } from "./entity";

export type Pronoun = Gender | "it" | "I" | "we" | "you";

const FORMS: Record<Pronoun, Set<string>> = {
  he: wordSet("he him his himself"),
  she: wordSet("she her hers herself"),
  it: wordSet("it its itself"),
  they: wordSet("they them their theirs themselves themself"),
  I: wordSet("i me my mine myself"),
  we: wordSet("we us our ours ourselves"),
  you: wordSet("you your yours yourself yourselves thou thee thy"),
};

const GENDERED = {
  he: wordSet(`mr mr. sir lord king prince duke man boy gentleman father dad papa son brother uncle nephew husband
    grandfather grandpa grandson boyfriend groom monk widower landlord master monsieur herr señor don count baron emperor lad fellow
    stepfather stepbrother stepson wizard signor marquis marquess`),
  she: wordSet(`mrs mrs. ms ms. miss madam madame lady queen princess duchess woman girl mother mum mom mama daughter
    sister aunt niece wife grandmother grandma granddaughter girlfriend bride nun widow landlady waitress mademoiselle
    frau señora dona countess empress auntie granny nana mamma mistress maid lass stepmother stepsister stepdaughter witch
    mlle mme signora signorina fräulein fraulein baroness marquise`),
};

export function pronounOf({ lower, class: wordClass }: Word): Pronoun | undefined {
  if (wordClass === "NOUN" || wordClass === "PROPN") return undefined;
  return (Object.keys(FORMS) as Pronoun[]).find((pronoun) => FORMS[pronoun].has(lower));
}

/** The gender that a title or a noun such as "aunt" states. */
export function genderOf(words: string[]): Gender | undefined {
  return (["he", "she"] as const).find((gender) => words.some((word) => GENDERED[gender].has(word)));
}

/** The network expects "they" to be several, so its odds for one person are far too low. */
const SINGULAR_THEY = { possible: 0.05, known: 20 };
/** What is left of the odds for each pronoun that has said otherwise. */
const DOUBT = 0.01;

/** How well an entity suits a pronoun, as a factor of its odds. The kinds are guesses, so few clashes are final. */
export function agreement(pronoun: Pronoun, entity: Entity): number {
  if (["narrator", "speaker", "we", "you"].includes(entity.key)) return 0;
  const isPerson = entity.kind === "character";
  if (pronoun === "they") {
    if (entity.plural || entity.kind === "group") return 1;
    return entity.gender === "they" ? SINGULAR_THEY.known : isPerson && !entity.gender ? SINGULAR_THEY.possible : 0;
  }
  if (entity.plural) return 0;
  if (pronoun === "it") return !isPerson || entity.animal ? 1 : entity.gender || entity.named ? 0 : 0.05;
  if (entity.gender && entity.gender !== "they")
    return entity.gender === pronoun ? 1 : DOUBT ** (entity.certainty ?? 1);
  if (isPerson) return 1;
  // A name may be mistaken for a place's, and a toy or a ship may be "she".
  if (entity.named) return entity.kind === "place" ? 0.01 : 0.1;
  return entity.kind === "thing" ? 0.002 : 0;
}

/** Whom a plain pronoun cannot be: in "Ana saw her" and in "her cousin Ana", "her" is not Ana. */
export function rivalOf(pronoun: Word): Word | undefined {
  const owned = pronoun.relation === "nmod:poss" ? pronoun.head : undefined;
  if (owned) return owned.relation === "appos" ? owned.head : childOf(owned, "appos");
  const isObject = ["obj", "iobj"].includes(pronoun.relation) || childOf(pronoun, "case")?.lower === "to";
  if (!isObject || isReflexive(pronoun)) return undefined;
  return subjectOver(pronoun);
}

export const isReflexive = ({ lower }: Word) => /sel(f|ves)$/.test(lower);

/** The subject of the clause that a word depends on. */
export function subjectOver(word: Word): Word | undefined {
  const verb = word.head;
  return verb && (subjectIn(verb) ?? (verb.relation === "conj" ? subjectOver(verb) : undefined));
}
