/** Gives all of a scene's quotations their speakers and hearers together. */
import { at, best, sum } from "../../../../shared/lists";
import { genderOf } from "../entities/agreement";
import { ANYONE } from "../entities/descriptions";
import { type Entity, isParticular } from "../entities/entity";
import { chancesOf, type Link, MOVES } from "./chain";
import { gapBetween, turnClues } from "./clues";
import type { SpeakerNetwork } from "./network";
import type { Sketch } from "./sketch";
import { callsIn, NOBODY, type Person, Talk } from "./talk";
import { tieClues } from "./ties";
import { givenSpeaker, type Turn } from "./turns";
import { isTagVerb } from "./verbs";

/** Who speaks a quotation, and to whom. */
export interface Voice {
  speaker: Entity | undefined;
  hearer: Entity | undefined;
  /** Whether there is little doubt of the speaker. */
  isSure: boolean;
  /** Whether the text says who hears. */
  isAddressed: boolean;
  /** Whether the writer has said who speaks. */
  isPinned: boolean;
}

/** The chance from which a speaker is sure, and that below which the likeliest is no better than none. */
const CHANCE = { sure: 0.98, least: 0.1 };

/**
 * The odds for a paragraph that only carries a speech on. The network is not asked: its slight leanings would add up
 * over a long tale, and outweigh the tag at its start. The speaker may turn to another, and a closing mark may be lost.
 */
const GOES_ON = Float32Array.from([
  ...MOVES.map(([speaker, hearer]) => (speaker !== "speaker" ? 1e-4 : hearer === "hearer" ? 1 : 0.01)),
  ...MOVES.map(() => 1),
]);

/** From this chance, the linker takes a description to be perhaps someone else's. */
const MAY_BE_ANOTHER = 0.1;

/** "Said the convict" settles its turn, unless the noun could be anyone's or leans to another who is there. */
function describedIn({ tag }: Turn): Entity | undefined {
  if (tag?.speaker.form !== "noun" || !isTagVerb(tag.verb)) return undefined;
  const { entity, leanings, lemma } = tag.speaker;
  const isVague = ANYONE.has(lemma) || /^(former|latter|speaker|voice)$/.test(lemma) || !isParticular(entity);
  const isAnother = [...leanings].some(([id, chance]) => id !== entity.id && chance >= MAY_BE_ANOTHER);
  return entity.named || entity.kind !== "character" || isVague || isAnother ? undefined : entity;
}

/** What the network is asked of a turn. */
export function questionOf(talk: Talk, place: number, before: Person[]) {
  const candidates = talk.candidatesFor(place);
  const given = givenSpeaker(at(talk.turns, place));
  return {
    candidates,
    earlier: candidates.map((one) => before.indexOf(one)),
    given: given && candidates.indexOf(talk.personOf(given)),
    shared: turnClues(talk, place),
    own: tieClues(talk, place, candidates),
  };
}

/** Whom the text says that a turn is spoken to. "Watson" and "Uncle" are nobody new, if only talk uses those names. */
function addressed(talk: Talk, turn: Turn, likeliest: Person | undefined): Person | undefined {
  const name = callsIn(turn).find(({ form }) => form === "name")?.entity;
  if (!name) return turn.tag?.hearer && talk.personOf(turn.tag.hearer);
  const called = talk.personOf(name);
  if (!likeliest || called.isNarrated) return called;
  const isRole = name.words.length === 1 && genderOf(name.words) !== undefined;
  const agrees = !name.gender || (likeliest.gender ?? name.gender) === name.gender;
  return agrees && (isRole || !likeliest.entity.named) ? likeliest : called;
}

function voiceOf(talk: Talk, turn: Turn, candidates: Person[], chances: number[][]): Voice {
  const people = [...candidates.keys()].filter((index) => candidates[index] !== NOBODY);
  const chanceOf = (index: number) => sum(at(chances, index));
  const likeliest = best(people, chanceOf);
  const place = likeliest !== undefined && chanceOf(likeliest) >= CHANCE.least ? likeliest : 0;
  const [speaker, heard] = [at(candidates, place), at(chances, place)];
  const others = people.filter((index) => index !== place && at(heard, index) >= CHANCE.least * chanceOf(place));
  const guessed = candidates[best(others, (index) => at(heard, index)) ?? -1];
  const told = addressed(talk, turn, guessed);
  const isAddressed = told !== undefined && told !== speaker;
  const hearer = isAddressed ? told : guessed;
  return {
    speaker: givenSpeaker(turn) ?? (speaker === NOBODY ? undefined : talk.knownAt(speaker, turn)),
    hearer: hearer && talk.knownAt(hearer, turn),
    isSure: speaker !== NOBODY && chanceOf(place) >= CHANCE.sure,
    isAddressed,
    isPinned: turn.pinned !== undefined,
  };
}

/**
 * By quotation. One that is only a title or a borrowed phrase has none.
 * @param pause Is awaited before each turn, to let other work in or to stop.
 */
export async function voicesIn(
  network: SpeakerNetwork,
  sketches: Sketch[],
  pause?: () => Promise<void>,
): Promise<Map<number, Voice>> {
  const talk = new Talk(sketches);
  const links: (Link & { candidates: Person[] })[] = [];
  for (const place of talk.turns.keys()) {
    await pause?.();
    const before = links.at(-1)?.candidates ?? [];
    const [last, turn] = [talk.turns[place - 1], at(talk.turns, place)];
    if (gapBetween(last, turn) === "open" && !turn.tag && !turn.pinned) {
      links.push({
        candidates: before,
        earlier: [...before.keys()],
        given: undefined,
        odds: before.map(() => GOES_ON),
      });
      continue;
    }
    const { shared, own, ...link } = questionOf(talk, place, before);
    const described = describedIn(turn);
    const given = link.given ?? (described && link.candidates.indexOf(talk.personOf(described)));
    links.push({ ...link, given, odds: network.odds(shared, own) });
  }
  return new Map(
    chancesOf(links).flatMap((chances, place) => {
      const turn = at(talk.turns, place);
      const voice = voiceOf(talk, turn, at(links, place).candidates, chances);
      return turn.quotations.map((quotation) => [quotation, voice]);
    }),
  );
}
