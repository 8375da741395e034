/** The trained choice of whom "he", "she" or "the old man" means. See models/referents. */
import { at, sum } from "../../../../shared/lists";
import { chancesAmong, type Clues, flags, roughly } from "../choice";
import { childOf, markerOf, type Word } from "../parsing/word";
import { agreement, pronounOf, subjectOver } from "./agreement";
import { ANYONE, type Antecedent } from "./descriptions";
import type { Entity, Mention, Phrase } from "./entity";
import type { Lead } from "./leads";
import { isIndefinite } from "./naming";
import trained from "./referents.json";

export interface Referent {
  entity: Entity;
  clues: Clues;
}

/** The chance of each candidate. What they leave of 1 is the chance of someone else. */
export type Weigh = (phrase: Phrase, candidates: Referent[]) => number[];

export const weigherOf =
  (weights: Record<"pronoun" | "noun", Clues>): Weigh =>
  ({ form }, candidates) =>
    chancesAmong(weights[form === "noun" ? "noun" : "pronoun"], candidates);

export const TRAINED = weigherOf(trained);

/** What is known where a phrase stands. */
export interface Setting {
  phrase: Phrase;
  /** The latest mentions, the last one last. */
  window: Mention[];
  leads: readonly Lead[];
  startsParagraph: boolean;
  speaker: Entity | undefined;
  hearer: Entity | undefined;
}

/** Only so many of the likeliest are weighed, and so many more of the leads. */
const MOST = 5;
const LEADS = 2;
/** The share of the linker's odds that an animal needs, to be first taken for "he" or "she". */
const ANIMAL = 0.25;
/** In sentences. */
const OPENING = 12;
/** The linker's odds count as no less than this. */
const FLOOR = 1e-4;

function roleOf(word: Word): string {
  if (childOf(word, "cop")) return "predicate";
  if (word.relation.startsWith("nsubj")) return word.head?.relation === "root" ? "topic" : "subject";
  if (/^(like|as|than)$/.test(markerOf(word))) return "likeness";
  return /^(nmod:poss|obj|obl|nmod|vocative|appos)$/.test(word.relation) ? word.relation : "other";
}

function wordingOf({ form, word }: Mention): string {
  if (form === "pronoun") return pronounOf(word) ?? "other";
  return form === "noun" && isIndefinite(word) ? "indefinite" : form;
}

const sortOf = ({ named, kind, animal, owner, key }: Entity) =>
  kind !== "character"
    ? kind
    : animal
      ? "animal"
      : named
        ? "named"
        : owner
          ? "owned"
          : ANYONE.has(key)
            ? "anyone"
            : "noun";

function quotingOf(phrase: Phrase, other: Phrase): string {
  if (phrase.quotation === other.quotation) return phrase.quotation ? "one speech" : "narration";
  return phrase.quotation && other.quotation ? "two speeches" : phrase.quotation ? "into speech" : "out of speech";
}

/** Where and how someone was last mentioned, beside the phrase. */
function inWindow({ phrase, window, leads, startsParagraph, speaker, hearer }: Setting, entity: Entity): Clues {
  const place = leads.findIndex(({ last }) => last.entity.id === entity.id);
  const lead = leads[place];
  const seen = window.filter((one) => one.entity.id === entity.id);
  const own = seen.length > 0 ? seen : [lead!.last];
  const standing = (lead?.standing ?? 0) / (3 + sum(leads.map((one) => one.standing)));
  const voice = phrase.quotation ? "in speech" : "in narration";
  const last = at(own, -1);
  const later = window.slice(window.lastIndexOf(last) + 1).map((one) => one.entity);
  const isRival = (one: Entity) => one.kind === "character" && (!one.gender || one.gender === entity.gender);
  const rivals = Math.min(3, new Set(later.filter(isRival).map(({ id }) => id)).size);
  const [back, role, ours] = [roughly(phrase.sentence - last.sentence), roleOf(last.word), roleOf(phrase.word)];
  const [near, quoting, wording] = [Math.min(back, 2), quotingOf(phrase, last), wordingOf(last)];
  const alike = own.findLast((one) => !one.quotation === !phrase.quotation);
  const subject = own.findLast(({ word, quotation }) => word.relation.startsWith("nsubj") && !quotation);
  const named = own.findLast(({ form }) => form !== "pronoun");
  const since = (one: Mention | undefined) => (one ? roughly(phrase.sentence - one.sentence) : "never");
  const owned = phrase.word.relation === "nmod:poss" ? phrase.word.head! : phrase.word;
  const sort = sortOf(entity);
  return {
    mentions: Math.log(own.length),
    "doubt of the last mention": 1 - last.chance,
    [`standing, ${voice}`]: standing,
    [`standing, ${voice}, for ${ours}`]: standing,
    [`standing, ${voice}, ${near} back`]: standing,
    ...(/^(topic|subject)$/.test(ours) && lead && { [`standing, ${voice}, to ${phrase.word.head?.lemma}`]: standing }),
    ...flags(
      lead && `lead ${Math.min(place, 3)}, ${voice}`,
      sort,
      `${sort}, ${own.length === 1 ? "mentioned once" : "again"}`,
      `${sort}, gender ${entity.gender ? roughly(Math.min(entity.certainty ?? 0, 3)) : "unknown"}`,
      `${back} back`,
      `${rivals} between`,
      `${rivals} between, for ${ours}`,
      `${role} ${near} back`,
      `${role} ${near} back, for ${ours}`,
      `${wording} ${near} back`,
      `${wording} ${role}`,
      `${quoting}, ${near} back`,
      `${quoting}, ${wording}`,
      `${quoting}, ${role}`,
      `${phrase.quotation ? "spoken of" : "narrated"} ${since(alike)} back`,
      !phrase.quotation && `acted ${since(subject)} back`,
      `called something ${since(named)} back`,
      startsParagraph && back > 0 && `new paragraph, ${quoting}, ${wording}, ${near} back`,
      own.some(({ word }) => word === subjectOver(owned)) && `the clause's subject, for ${ours}`,
      entity.id === speaker?.id && "speaks",
      entity.id === hearer?.id && "hears",
    ),
  };
}

const likeliest = (candidates: Antecedent[]) =>
  candidates
    .filter(({ odds }) => odds > 0)
    .sort((a, b) => b.odds - a.odds)
    .slice(0, MOST);

/** What their name and their pronouns so far say of whether someone is of a gender. */
function suiting({ gender, certainty = 0, womanly = 0.5, named }: Entity, wanted: string | undefined): Clues {
  if (!named || !wanted || certainty === Infinity) return {};
  const chance = wanted === "she" ? womanly : 1 - womanly;
  const pronouns = !gender
    ? "no pronouns"
    : `${gender === wanted ? "" : "other "}pronouns ${roughly(Math.min(certainty, 4))}`;
  return { [`the name suits, ${pronouns}`]: chance - 0.5, "the name suits": Math.log(chance + 0.1), [pronouns]: 1 };
}

/** @param candidates With the linker's odds, as agreement and syntax have weighed them. */
export function forPronoun(setting: Setting, candidates: Antecedent[]): Referent[] {
  const total = sum(candidates.map(({ odds }) => odds));
  const pronoun = pronounOf(setting.phrase.word)!;
  const isOpen = (entity: Entity) =>
    agreement(pronoun, entity) === 1 && candidates.find((one) => one.entity.id === entity.id)?.odds !== 0;
  const leads = setting.leads.map(({ last }) => last.entity).filter(isOpen);
  // Where a lead could be meant, a lamp is never "he", and a stray dog only if the linker leans that way.
  const isUnlikely = ({ entity: { kind, named, animal, gender }, odds }: Antecedent) =>
    !named && (kind === "thing" || (animal && !gender && odds < ANIMAL * total));
  const near = likeliest(candidates.filter((one) => leads.length === 0 || !isUnlikely(one)));
  const far = leads
    .filter(({ id }) => !near.some(({ entity }) => entity.id === id))
    .slice(0, LEADS)
    .map((entity) => ({ entity, odds: 0, firm: 0 }));
  // Early in a scene, no wrong guess has yet led the linker astray.
  const age = setting.phrase.sentence < OPENING ? "in an opening" : "later";
  return [...near, ...far].map(({ entity, odds, firm }, rank) => ({
    entity,
    clues: {
      ...inWindow(setting, entity),
      ...suiting(entity, pronoun),
      "share that is firm": Math.log(Math.max(FLOOR, firm / (total || 1))),
      "plain share": odds / (total || 1),
      [`plain share, ${age}`]: odds / (total || 1),
      [`share, ${age}`]: Math.log(Math.max(FLOOR, odds / (total || 1))),
      share: Math.log(Math.max(FLOOR, odds / (total || 1))),
      "odds of anyone": Math.log(Math.max(FLOOR, Math.min(1, total))),
      ...flags(
        "anyone at all",
        `anyone, ${age}`,
        `rank ${rank}`,
        (entity.gender ?? pronoun) !== pronoun && "other gender",
      ),
    },
  }));
}

/**
 * Those with a name whom a description could mean.
 * @param seen The description, taken as somebody new.
 * @param candidates All whom it suits, with the linker's odds.
 */
export function forDescription(setting: Setting, seen: Entity, candidates: Antecedent[]): Referent[] {
  const { phrase, window } = setting;
  const noun = phrase.word.lemma;
  const total = 1 + sum(candidates.map(({ odds }) => odds));
  const named = likeliest(candidates.filter(({ entity }) => entity.named));
  const isStranger = ({ entity }: Mention) => !entity.named && entity.words.includes(noun);
  const sort = ANYONE.has(noun) ? "anyone's" : "particular";
  const shared = flags(
    "anyone at all",
    `the ${noun}`,
    `${sort} noun, as ${roleOf(phrase.word)}`,
    `${sort} noun, ${phrase.quotation ? "spoken" : "narrated"}`,
    window.some(isStranger) && `${sort} noun, used of a stranger`,
    ...phrase.word.children.map(({ relation, lower }) => (relation === "det" ? `after ${lower}` : `with ${relation}`)),
  );
  return named.map(({ entity, odds }, rank) => {
    const said = window.filter((one) => one.entity.id === entity.id);
    return {
      entity,
      clues: {
        ...inWindow(setting, entity),
        ...shared,
        ...suiting(entity, seen.gender),
        share: Math.log(Math.max(FLOOR, odds / total)),
        ...flags(
          `rank ${rank} of ${Math.min(3, named.length)}`,
          entity.words.includes(noun) && `${sort} noun, theirs already`,
          said.some(({ text }) => text === phrase.text) && "the same words as before",
          `${sort} noun, ${!seen.gender ? "of either gender" : entity.gender ? "gender agrees" : "gender unknown"}`,
          said.some(({ sentence }) => sentence === phrase.sentence) && `${sort} noun, in one sentence`,
          !seen.animal !== !entity.animal && "only one is an animal",
        ),
      },
    };
  });
}
