/** How each scene is told, and by whom. */
import type { Viewpoint } from "../../../../shared/bible";
import { best } from "../../../../shared/lists";
import {
  childOf,
  type Entity,
  inSlot,
  NARRATOR,
  namedBy,
  type Sentence,
  speaksAs,
  tensesOf,
  wordSet,
  type World,
} from "../../reader";
import { add } from "../counts";
import { type Census, keyIn } from "./census";

/** What a scene alone shows of how it is told. People are given by their keys. */
export interface Telling extends Omit<Viewpoint, "character"> {
  /** The evidence that each name is the narrator's. */
  narrators: Map<string, number>;
  /** How much the narration is inside each person. */
  minds: Map<string, number>;
}

const INWARD = wordSet(
  "think feel know wonder remember realise realize notice hope wish want fear suppose see hear decide",
);
/** The share of narrated sentences with "I", or with "you", that makes a scene theirs. */
const SHARE = { first: 0.12, second: 0.25 };
export const EVIDENCE = { stated: 10, toTheirFace: 2, called: 1, inward: 4 };

/** "My name is Mara", "Call me Mara" and "I, Mara". */
function selfNamed({ mentions }: Sentence): Entity | undefined {
  const isNarrator = (word: unknown) => mentions.some((one) => one.word === word && one.entity.id === NARRATOR.id);
  return mentions.find(({ word, form }) => {
    const isCalled = word.head?.lemma === "call" && isNarrator(childOf(word.head, "obj", "iobj"));
    const isSaid = word.relation === "appos" ? word.head : childOf(word, "cop") && childOf(word, "nsubj");
    return form === "name" && (isCalled || isNarrator(namedBy(word)) || (word.kind === "person" && isNarrator(isSaid)));
  })?.entity;
}

export function tellingOf(world: World, census: Census): Telling {
  const narrated = world
    .sentences()
    .filter(({ narration }) => narration.some((word) => word.class === "VERB" || word.class === "AUX"));
  const share = (...pronouns: string[]) =>
    narrated.filter((one) => speaksAs(one, ...pronouns)).length / (narrated.length || 1);
  const tenses = narrated.flatMap(tensesOf);
  const [narrators, minds] = [new Map<string, number>(), new Map<string, number>()];

  for (const { key, addressed, narrated: told } of census.tallies.values())
    if (addressed > 0 && told === 0) add(narrators, key, EVIDENCE.called * addressed);
  for (const sentence of world.sentences()) {
    const own = selfNamed(sentence);
    if (own) add(narrators, own.key, EVIDENCE.stated);
    for (const event of sentence.events.filter(({ claimedBy }) => !claimedBy)) {
      const people = inSlot(event, "subject").flatMap(({ entity }) => (entity?.kind === "character" ? [entity] : []));
      for (const person of people) add(minds, keyIn(census, person), INWARD.has(event.verb) ? EVIDENCE.inward : 1);
    }
  }
  for (const { speaker, hearer, addressee } of world.sentences().flatMap(({ speeches }) => speeches)) {
    const side = Number(hearer?.id === NARRATOR.id) - Number(speaker?.id === NARRATOR.id);
    if (addressee && narrators.has(addressee.key)) add(narrators, addressee.key, side * EVIDENCE.toTheirFace);
  }

  // One "I" among several sentences of "he" is a slip or a thought.
  const isFirst =
    share("I") >=
      Math.max(SHARE.first, narrated.length > 4 && share("he", "she") >= SHARE.second ? 1.5 / narrated.length : 0) ||
    share("we") >= SHARE.second;
  return {
    person: isFirst ? "first" : share("you") >= SHARE.second ? "second" : "third",
    tense: 2 * tenses.filter((tense) => tense === "present").length > tenses.length ? "present" : "past",
    narrators,
    minds,
  };
}

export interface Suspects<Who> {
  /** Whom the writer has named, and whom the scene's title or its words point to. */
  given: Who | undefined;
  guessed: Who | undefined;
  /** Whether the narration speaks of someone by name, as it would not of the narrator. */
  isSpokenOf(who: Who): boolean;
}

/** Who says "I" in each scene. One with no sign of its own has the nearest narrator who is not spoken of in it. */
export function narratorsOf<Who extends object>(scenes: (Suspects<Who> | undefined)[]): (Who | undefined)[] {
  const sure = scenes.map((scene) => scene?.given ?? scene?.guessed);
  const known = [...new Set(sure)].filter((who) => who !== undefined);
  const places = new Map(known.map((who) => [who, [...sure.keys()].filter((place) => sure[place] === who)]));
  return scenes.map((scene, place) => {
    const nearness = (who: Who) => -Math.min(...places.get(who)!.map((other) => Math.abs(other + 0.1 - place)));
    return (
      sure[place] ??
      (scene &&
        best(
          known.filter((who) => !scene.isSpokenOf(who)),
          nearness,
        ))
    );
  });
}
