/** Who and what one scene mentions, counted once for each reading of it, so that an edit recounts only its own scene. */
import {
  ANYONE,
  childOf,
  type Entity,
  isAddress,
  isIndefinite,
  isParticular,
  type Mention,
  NARRATOR,
  pronounOf,
  type Sentence,
  type World,
} from "../../reader";
import { commonest, type Counts, note } from "../counts";
import { type Meetings, meetingsIn } from "./encounters";
import { nicknamesIn, predicatesIn, titlesIn } from "./sayings";

/** One way of being called, with everything that went back to it. */
export interface Tally {
  key: string;
  /** The last seen under this key. */
  entity: Pick<Entity, "key" | "kind" | "named" | "plural">;
  mentions: number;
  /** The numbers of the sentences that have those mentions. */
  sentences: number[];
  /** How often each wording stands on the page: the name itself, and the nouns that meant it. */
  names: Counts<string>;
  nouns: Counts<string>;
  kinds: Counts<Entity["kind"]>;
  genders: Counts<string>;
  /** The commonest of the nouns, as `bare` gives it. */
  bareNoun: string;
  /** How often the narration uses the name, and how often someone is called by it to their face. */
  narrated: number;
  addressed: number;
  /** How often the name has "the" before it. */
  articled: number;
  /** Whether the scene brings in somebody by this noun: "a girl". */
  isNew: boolean;
  /** The key of whoever it belongs to, for a person known only as "her brother". */
  owner: string | undefined;
}

export interface Census {
  tallies: Map<string, Tally>;
  /** The same, in two parts. */
  named: Tally[];
  unnamed: Tally[];
  meetings: Meetings[];
  /** The name that a title is said to be of: "Ulf, the Red King". */
  titles: Map<string, string>;
  /** The same for a nickname: "Elizabeth, whom everyone called Lizzie". */
  nicknames: Map<string, string>;
  /** The keys of those who were given a name later in the scene, by the ids that they had before. */
  renamed: Map<string, string>;
}

/** A speech tag shows a person as surely as this many mentions. */
const SPEAKING = 4;

/** Whether a key is a name's, and not a noun's or that of someone's relative. */
export const isName = (key: string) => key.startsWith("name:") && !key.includes("/");

/** A name or a noun as it is compared with those in the writer's entries. */
export const bare = (text: string) =>
  text
    .toLowerCase()
    .replace(/^(the|an?) /, "")
    .replaceAll("’", "'");

/** The key under which a scene counts an entity. */
export function keyIn(census: Pick<Census, "renamed">, { id, key, name, kind, named, owner }: Entity): string {
  if (named) return key;
  if (census.renamed.has(id) || kind !== "character") return census.renamed.get(id) ?? key;
  if (owner && isParticular(owner)) return `${keyIn(census, owner)}/${key}`;
  return ANYONE.has(key) ? name.toLowerCase().replace(/ of .*/, "") : key;
}

const outlineOf = ({ key, kind, named, plural }: Entity) => ({ key, kind, named, plural });

function count(tally: Tally, mention: Mention, { words, index }: Sentence): void {
  const { entity, form, text, word, quotation, pinned } = mention;
  tally.mentions++;
  if (tally.sentences.at(-1) !== index) tally.sentences.push(index);
  if (entity.named || !tally.entity.named) tally.entity = outlineOf(entity);
  note(tally.kinds, form !== "pronoun" && word.kind === "place" ? "place" : entity.kind);
  if (pinned) return;
  const isCalled = quotation > 0 && form !== "pronoun" && isAddress(word, words);
  const pronoun = pronounOf(word);
  if (entity.gender && (pronoun === "he" || pronoun === "she")) note(tally.genders, pronoun);
  if (form === "noun" && !isCalled) note(tally.nouns, text);
  tally.isNew ||= form === "noun" && !quotation && isIndefinite(word) && !childOf(word, "cop");
  if (form !== "name" || !entity.named) return;
  note(tally.names, text);
  tally.narrated += Number(quotation === 0);
  tally.addressed += Number(isCalled);
  tally.articled += Number(childOf(word, "det")?.lower === "the");
}

function blank(key: string, entity: Entity): Tally {
  const isOwned = key.includes("/") && entity.id !== NARRATOR.id;
  return {
    key,
    entity: outlineOf(entity),
    mentions: 0,
    sentences: [],
    names: [],
    nouns: [],
    kinds: [],
    genders: [],
    bareNoun: "",
    narrated: 0,
    addressed: 0,
    articled: 0,
    isNew: false,
    owner: isOwned ? key.slice(0, key.lastIndexOf("/")) : undefined,
  };
}

/** Notes which of a sentence's names are said to be one person's. */
function compareNames({ titles, nicknames }: Census, sentence: Sentence): void {
  for (const { title, bearer, isTitle } of titlesIn(sentence))
    if (isTitle) titles.set(title.entity.key, bearer.entity.key);
  for (const { nickname, bearer } of nicknamesIn(sentence)) nicknames.set(nickname.entity.key, bearer.entity.key);
}

/** Whoever is said to speak is a person, though their name be a day's or a town's. */
function noteSpeakers({ tallies }: Census, { speeches }: Sentence): void {
  for (const { speaker, isTagged } of speeches) {
    if (!speaker?.named || speaker.plural) continue;
    // The writer may have given a quotation to someone whom the scene never mentions.
    const tally = tallies.get(speaker.key) ?? { ...blank(speaker.key, speaker), mentions: 1 };
    if (isTagged || !tallies.has(speaker.key))
      for (let vote = 0; vote < SPEAKING; vote++) note(tally.kinds, "character");
    tallies.set(speaker.key, tally);
  }
}

export function censusOf(world: World): Census {
  const renamed = new Map(world.mind.cast.all().flatMap(({ key, formerly = [] }) => formerly.map((id) => [id, key])));
  const census: Census = {
    tallies: new Map(),
    named: [],
    unnamed: [],
    meetings: meetingsIn(world.sentences()),
    titles: new Map(),
    nicknames: new Map(),
    renamed,
  };
  for (const sentence of world.sentences()) {
    const predicates = predicatesIn(sentence);
    for (const { predicate, bearer } of predicates) if (bearer) renamed.set(predicate.entity.id, bearer.entity.key);
    for (const mention of sentence.mentions) {
      const { entity } = mention;
      if (predicates.some(({ predicate }) => predicate === mention)) continue;
      if (!isParticular(entity) || (entity.kind === "idea" && !entity.named)) continue;
      const key = keyIn(census, entity);
      const tally = census.tallies.get(key) ?? blank(key, entity);
      census.tallies.set(key, tally);
      count(tally, mention, sentence);
    }
    noteSpeakers(census, sentence);
    compareNames(census, sentence);
  }
  for (const tally of census.tallies.values()) {
    tally.bareNoun = bare(commonest(tally.nouns) ?? tally.key);
    (tally.entity.named ? census.named : census.unnamed).push(tally);
  }
  return census;
}
