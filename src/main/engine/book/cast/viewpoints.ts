/** How each scene is told, and by whom. */
import {
  childOf,
  inSlot,
  type Mention,
  NARRATOR,
  namedBy,
  type Narration,
  narrationOf,
  type Sentence,
  wordSet,
  type World,
} from "../../reader";
import { add } from "../counts";
import { type Census, keyIn } from "./census";

/** What a scene alone shows of how it is told. People are given by their keys. */
export interface Telling extends Narration {
  /** The names that the narrator says are their own. */
  ownNames: string[];
  /** How much each name is one that others call the narrator by. It is less than nothing for one that the narrator uses. */
  calls: Map<string, number>;
  /** How much the narration is inside each person. */
  minds: Map<string, number>;
}

const INWARD = wordSet(
  "think feel know wonder remember realise realize notice hope wish want fear suppose see hear decide",
);
/** In sentences. */
const OPENING = 30;
const EVIDENCE = { toTheirFace: 2, called: 1, declared: 3, inward: 4 };

/** "My name is Mara", "Call me Mara" and "I, Mara". */
function selfNamed({ mentions }: Sentence): Mention | undefined {
  const isNarrator = (word: unknown) => mentions.some((one) => one.word === word && one.entity.id === NARRATOR.id);
  return mentions.find(({ word, form }) => {
    const isCalled = word.head?.lemma === "call" && isNarrator(childOf(word.head, "obj", "iobj"));
    const isSaid = word.relation === "appos" ? word.head : childOf(word, "cop") && childOf(word, "nsubj");
    return form === "name" && (isCalled || isNarrator(namedBy(word)) || (word.kind === "person" && isNarrator(isSaid)));
  });
}

export function tellingOf(world: World, census: Census): Telling {
  const [calls, minds] = [new Map<string, number>(), new Map<string, number>()];

  for (const { key, addressed } of census.named) if (addressed > 0) add(calls, key, EVIDENCE.called * addressed);
  for (const sentence of world.sentences()) {
    for (const event of sentence.events.filter(({ claimedBy }) => !claimedBy)) {
      const people = inSlot(event, "subject").flatMap(({ entity }) => (entity?.kind === "character" ? [entity] : []));
      for (const person of people) add(minds, keyIn(census, person), INWARD.has(event.verb) ? EVIDENCE.inward : 1);
    }
  }
  for (const { speaker, hearer, addressee } of world.sentences().flatMap(({ speeches }) => speeches)) {
    const side = Number(hearer?.id === NARRATOR.id) - Number(speaker?.id === NARRATOR.id);
    if (addressee && calls.has(addressee.key)) add(calls, addressee.key, side * EVIDENCE.toTheirFace);
  }

  // Who says a quotation is a guess, and deep in a long scene "I was Hamlet" is a figure of speech: those are only evidence.
  const declared = world.sentences().flatMap((sentence) => selfNamed(sentence) ?? []);
  const isPlain = ({ quotation, sentence }: Mention) => !quotation && sentence < OPENING;
  for (const one of declared) if (!isPlain(one)) add(calls, one.entity.key, EVIDENCE.declared);

  return {
    ...narrationOf(world.sentences()),
    ownNames: declared.filter(isPlain).map(({ entity }) => entity.key),
    calls,
    minds,
  };
}
