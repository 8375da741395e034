/** Who and what one scene mentions, counted once for each reading of it, so that an edit recounts only its own scene. */
import { type Entity, isAddress, isParticular, type Mention, NARRATOR, type Sentence, type World } from "../../reader";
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
  /** The key of whoever it belongs to, for a person known only as "her brother". */
  owner: string | undefined;
}

export interface Census {
  tallies: Map<string, Tally>;
  /** How often two names stand in one breath, which one person's names seldom do. By `pairOf`. */
  together: Map<string, number>;
  keyOf: (entity: Entity) => string;
}

const NEIGHBOURS = 8;

export const pairOf = (one: string, other: string) => (one < other ? `${one}|${other}` : `${other}|${one}`);

export function add<Key>(counts: Map<Key, number>, key: Key, count = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}

function count(tally: Tally, { entity, form, text, word, quotation, pinned }: Mention, { words }: Sentence): void {
  tally.mentions++;
  if (entity.named || !tally.entity.named) tally.entity = entity;
  add(tally.kinds, entity.kind);
  if (pinned) return;
  const isCalled = quotation > 0 && form !== "pronoun" && isAddress(word, words);
  if (form === "pronoun" && entity.gender && /^(he|him|his|she|her)/.test(word.lower))
    add(tally.genders, word.lower.startsWith("her") || word.lower === "she" ? "she" : "he");
  if (form === "noun" && !isCalled) add(tally.nouns, text);
  if (form !== "name") return;
  add(tally.names, text);
  tally.narrated += Number(quotation === 0);
  tally.addressed += Number(isCalled);
}

function take(world: World): Census {
  const sentences = world.sentences();
  const named = new Map(world.mind.cast.flatMap(({ key, formerly = [] }) => formerly.map((id) => [id, key])));
  function keyOf({ id, key, kind, named: hasName, owner }: Entity): string {
    if (hasName) return key;
    return named.get(id) ?? (kind === "character" && owner && isParticular(owner) ? `${keyOf(owner)}/${key}` : key);
  }

  const census: Census = { tallies: new Map(), together: new Map(), keyOf };
  for (const sentence of sentences) {
    for (const mention of sentence.mentions) {
      const { entity } = mention;
      if (!isParticular(entity) || (entity.kind === "idea" && !entity.named)) continue;
      const key = keyOf(entity);
      const tally = census.tallies.get(key) ?? {
        ...{ key, entity, mentions: 0, narrated: 0, addressed: 0 },
        ...{ names: new Map(), nouns: new Map(), kinds: new Map(), genders: new Map() },
        owner: key.includes("/") && entity.id !== NARRATOR.id ? key.slice(0, key.lastIndexOf("/")) : undefined,
      };
      census.tallies.set(key, tally);
      count(tally, mention, sentence);
    }
    const names = sentence.mentions.filter(
      ({ form, word, entity }) => form === "name" && word.relation !== "appos" && entity.kind === "character",
    );
    for (const [index, { entity, quotation }] of names.entries()) {
      const others = names
        .slice(0, index)
        .slice(-NEIGHBOURS)
        .filter((one) => one.quotation === quotation && one.entity.key !== entity.key);
      for (const other of others) add(census.together, pairOf(entity.key, other.entity.key));
    }
  }
  return census;
}

export const censusOf = remembered(take);
