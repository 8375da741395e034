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
import { remembered } from "../remembered";

/** One way of being called, with everything that went back to it. */
export interface Tally {
  key: string;
  /** The last seen under this key. */
  entity: Entity;
  mentions: number;
  /** How often each wording stands on the page: the name itself, and the nouns that meant it. */
  names: Map<string, number>;
  nouns: Map<string, number>;
  kinds: Map<Entity["kind"], number>;
  genders: Map<string, number>;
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
  /** How often two names stand in one breath, which one person's names seldom do. By `pairOf`. */
  together: Map<string, number>;
  /** The name that a title is said to be of: "Ulf, the Red King". */
  titles: Map<string, string>;
  keyOf: (entity: Entity) => string;
}

const NEIGHBOURS = 8;

/** Whether a key is a name's, and not a noun's or that of someone's relative. */
export const isName = (key: string) => key.startsWith("name:") && !key.includes("/");

export const pairOf = (one: string, other: string) => (one < other ? `${one}|${other}` : `${other}|${one}`);

export function add<Key>(counts: Map<Key, number>, key: Key, count = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}

function count(tally: Tally, { entity, form, text, word, quotation, pinned }: Mention, { words }: Sentence): void {
  tally.mentions++;
  if (entity.named || !tally.entity.named) tally.entity = entity;
  add(tally.kinds, form !== "pronoun" && word.kind === "place" ? "place" : entity.kind);
  if (pinned) return;
  const isCalled = quotation > 0 && form !== "pronoun" && isAddress(word, words);
  const pronoun = pronounOf(word);
  if (entity.gender && (pronoun === "he" || pronoun === "she")) add(tally.genders, pronoun);
  if (form === "noun" && !isCalled) add(tally.nouns, text);
  tally.isNew ||= form === "noun" && !quotation && isIndefinite(word) && !childOf(word, "cop");
  if (form !== "name") return;
  add(tally.names, text);
  tally.narrated += Number(quotation === 0);
  tally.addressed += Number(isCalled);
  tally.articled += Number(childOf(word, "det")?.lower === "the");
}

function blank(key: string, entity: Entity): Tally {
  const isOwned = key.includes("/") && entity.id !== NARRATOR.id;
  return {
    key,
    entity,
    mentions: 0,
    names: new Map(),
    nouns: new Map(),
    kinds: new Map(),
    genders: new Map(),
    narrated: 0,
    addressed: 0,
    articled: 0,
    isNew: false,
    owner: isOwned ? key.slice(0, key.lastIndexOf("/")) : undefined,
  };
}

/** Notes which of a sentence's names are said to be one person's, and which stand side by side. */
function compareNames({ together, titles }: Census, { mentions }: Sentence): void {
  const all = mentions.filter(({ form, entity }) => form === "name" && entity.kind === "character");
  const names = all.filter((title) => {
    const { word } = title;
    const said = word.relation === "appos" ? word.head : childOf(word, "cop") && childOf(word, "nsubj");
    const bearer = all.find((one) => one.word === said && !childOf(one.word, "det"));
    const isTitle = childOf(word, "det")?.lower === "the" && !childOf(word, "case", "advmod");
    if (bearer && isTitle) titles.set(title.entity.key, bearer.entity.key);
    return !bearer && word.relation !== "appos";
  });
  for (const [index, { entity, quotation }] of names.entries()) {
    for (const other of names.slice(0, index).slice(-NEIGHBOURS)) {
      if (other.quotation === quotation && other.entity.key !== entity.key)
        add(together, pairOf(entity.key, other.entity.key));
    }
  }
}

function take(world: World): Census {
  const named = new Map(world.mind.cast.flatMap(({ key, formerly = [] }) => formerly.map((id) => [id, key])));
  function keyOf({ id, key, name, kind, named: hasName, owner }: Entity): string {
    if (hasName) return key;
    if (named.has(id) || kind !== "character") return named.get(id) ?? key;
    if (owner && isParticular(owner)) return `${keyOf(owner)}/${key}`;
    return ANYONE.has(key) ? name.toLowerCase().replace(/ of .*/, "") : key;
  }

  const census: Census = { tallies: new Map(), together: new Map(), titles: new Map(), keyOf };
  for (const sentence of world.sentences()) {
    for (const mention of sentence.mentions) {
      const { entity } = mention;
      if (!isParticular(entity) || (entity.kind === "idea" && !entity.named)) continue;
      const key = keyOf(entity);
      const tally = census.tallies.get(key) ?? blank(key, entity);
      census.tallies.set(key, tally);
      count(tally, mention, sentence);
    }
    compareNames(census, sentence);
  }
  return census;
}

export const censusOf = remembered(take);
