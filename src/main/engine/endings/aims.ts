/** What the writer is asked for: ways to close, each steered by something that the story has left open. */
import type { Mood } from "../../../shared/endings";
import { best, groupBy } from "../../../shared/lists";
import type { Goal } from "../goals";
import { type Entity, gistOf, inSlot, type Sentence } from "../reader";
import type { Random } from "../runtime";
import type { Focus } from "../writer";

/** Something that an ending could settle, in the bare words that steer the writer. */
export interface Aim {
  fact: string;
  /** The sentence that raised it. */
  anchor?: Sentence;
  goal?: Goal;
}

export type Ask = Focus & { anchor?: Sentence };

/** A small model closes a story only if its sentence begins as if it would. */
const OPENINGS = [
  " At last",
  " In the end,",
  " That night",
  " And so",
  " Long afterwards,",
  " By morning",
  " After that,",
];

/** What the hero might do about the thing that the story has leaned on. */
export const GESTURES: Record<Mood | "any", string[]> = {
  any: ["think of", "look back at", "say goodbye to", "turn away from"],
  hopeful: ["smile at", "be glad of", "look forward to", "laugh with joy at"],
  sad: ["miss", "weep for", "never see again", "mourn"],
  uneasy: ["be afraid of", "not trust", "lie awake dread", "shiver at"],
  quiet: ["watch in silence", "fall asleep think of", "sit quietly with", "listen to"],
};

const RECENT_SENTENCES = 40;

/** A function that deals from a shuffled deck, and starts again when it runs out. */
export function dealer<Card>(cards: readonly Card[], random: Random): () => Card {
  let deck: Card[] = [];
  return () => {
    if (deck.length === 0) deck = [...cards];
    return deck.splice(Math.floor(random() * deck.length), 1)[0]!;
  };
}

function commonest(entities: Entity[], among: Entity[]): Entity | undefined {
  const byId = groupBy(among, ({ id }) => id);
  return best(entities, ({ id }) => byId.get(id)?.length ?? 0);
}

/** Whoever has lately done most. */
export function heroOf(sentences: Sentence[]): Entity | undefined {
  const doers = sentences
    .slice(-RECENT_SENTENCES)
    .flatMap(({ events }) => events.filter(({ claimedBy }) => claimedBy === null))
    .flatMap((event) => inSlot(event, "subject"))
    .flatMap(({ entity }) => (entity?.kind === "character" ? [entity] : []));
  return commonest(doers.toReversed(), doers);
}

/** What a sentence is about, other than the hero: whichever of its people and things the story mentions most. */
export function topicOf(anchor: Sentence, sentences: Sentence[], hero: Entity | undefined): string | undefined {
  const solid = anchor.mentions.filter(
    ({ word, entity }) => /^(NOUN|PROPN)$/.test(word.class) && entity.kind !== "idea" && entity.id !== hero?.id,
  );
  const topic = commonest(
    solid.map(({ entity }) => entity),
    sentences.flatMap(({ mentions }) => mentions.map(({ entity }) => entity)),
  );
  return topic?.named ? topic.name : solid.find(({ entity }) => entity === topic)?.word.lower;
}

/** What a sentence wants, plans or fears, as a thing that could now happen. */
export function pendingIn(anchor: Sentence): Aim[] {
  return anchor.events
    .flatMap(({ content }) => (content?.status === "unreal" && inSlot(content, "subject").length > 0 ? [content] : []))
    .slice(0, 1)
    .map((event) => ({ fact: gistOf(event).join(" "), anchor }));
}

export interface Wishes {
  /** What the writer has asked the ending to bring about. It crowds out every other aim. */
  demanded: Aim | undefined;
  /** Goals and threads. */
  open: Aim[];
  anchors: Sentence[];
  mood: Mood | undefined;
}

/** An endless supply, in which aims, gestures toward the anchors and free endings take turns. */
export function asker(sentences: Sentence[], { demanded, open, anchors, mood }: Wishes, random: Random): () => Ask {
  const hero = heroOf(sentences);
  const [opening, gesture] = [dealer(OPENINGS, random), dealer(GESTURES[mood ?? "any"], random)];
  const toward = ({ fact, ...rest }: Aim, opening?: string): Ask => ({
    steer: { kind: "now", fact },
    opening,
    ...rest,
  });

  const aims = demanded ? [demanded] : [...open, ...anchors.flatMap(pendingIn)];
  const topics = anchors.map((anchor) => ({ anchor, name: topicOf(anchor, sentences, hero) ?? "it" }));
  const [aim, topic] = [dealer(aims, random), dealer(topics, random)];
  const free = (): Ask => ({ steer: { kind: "free" }, opening: opening() });
  const aimed = () => toward(aim(), random() < 0.7 ? opening() : undefined);
  const gestured = () => {
    const { anchor, name } = topic();
    return toward({ fact: `${hero?.name ?? "they"} ${gesture()} ${name}`, anchor }, opening());
  };

  const rest = mood || anchors.length === 1 ? gestured : free;
  const turns = demanded ? [aimed] : aims.length > 0 ? [aimed, rest, gestured] : [rest, gestured, free];
  let turn = 0;
  return () => turns[turn++ % turns.length]!();
}
