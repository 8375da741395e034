/** "What could happen next?": goals that commonsense draws from the last sentences of a scene. */
import type { Idea } from "../../../shared/story";
import { type Comet, headOf, type Lexicon, type Mirror } from "../commonsense";
import { conjugated, thingsIn } from "../goals";
import { type Entity, type Event, inSlot, isBareSpeechVerb, isParticular, type Sentence, type Slot } from "../reader";

export interface Knowledge {
  mirror: Mirror;
  lexicon: Lexicon;
  comet?: Comet;
}

const MOST = { events: 4, things: 4, uses: 2 };
/** An answer that leans on a pronoun, or only says how someone is, makes no goal. */
const VAGUE = /\b(John|him|them|he|they|it|something|someone|things?)\b|^(be|is|are|have|has|feels?)\b/;

const isSomeone = (entity?: Entity): entity is Entity => entity?.kind === "character" && isParticular(entity);
const personIn = (event: Event, ...slots: Slot[]) =>
  inSlot(event, ...slots)
    .map(({ entity }) => entity)
    .find(isSomeone);

function called({ name, named, owner }: Entity): string {
  if (named || name === "I") return name;
  return `${owner?.name === "I" ? "my" : owner?.named ? `${owner.name}'s` : "the"} ${name}`;
}

/** An answer with the story's own people in it, or nothing if it needs someone who is not there. */
function ideaOf(doer: Entity, tail: string, from: string, relation: string, other?: Entity): Idea[] {
  const own = doer.name === "I" ? "my" : { he: "his", she: "her", they: "their" }[doer.gender ?? "they"];
  const deed = tail
    .replace(/\b(John's|his|her|their)\b/g, own)
    .replace(/\bTom\b/g, () => (!other ? "someone" : other.name === "I" ? "me" : called(other)));
  if (VAGUE.test(deed)) return [];
  const [verb = "", ...rest] = deed.split(" ");
  const sentence = [called(doer), conjugated(doer.name, verb), ...rest].join(" ");
  const steps = [{ relation, concept: deed.replace(`use the ${from} to `, "") }];
  return [{ text: `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}.`, path: { from, steps } }];
}

async function fromDeed({ comet }: Knowledge, event: Event): Promise<Idea[]> {
  const [doer, other] = [personIn(event, "subject")!, personIn(event, "recipient", "object", "oblique")];
  const things = inSlot(event, "object", "oblique").filter(({ word }) => word.class === "NOUN");
  const from = [event.verb, things[0]?.preposition, things[0]?.lemma].filter(Boolean).join(" ");
  const [wants = [], sequels = []] = (await comet?.infer(headOf(event), ["want", "after"])) ?? [];
  return [
    ...wants.flatMap((tail) => ideaOf(doer, tail, from, "makes one want to", other)),
    ...sequels.flatMap((tail) => ideaOf(doer, tail, from, "comes before", other)),
  ];
}

async function fromThing({ mirror, comet, lexicon }: Knowledge, thing: string, doer: Entity): Promise<Idea[]> {
  const known = (await mirror.neighbours(thing)).filter(
    ({ relation, isForward }) => relation === "UsedFor" && isForward,
  );
  const uses = [...known.map(({ concept }) => concept), ...((await comet?.infer(thing, ["use"]))?.[0] ?? [])];
  const isDeed = (use: string) => /^\S+(?<!ing) \S/.test(use) && lexicon.senses(use.split(" ")[0]!, "v").length > 0;
  const deeds = uses.filter(isDeed).slice(0, MOST.uses);
  return deeds.flatMap((use) => ideaOf(doer, `use the ${thing} to ${use}`, thing, "is used to"));
}

/** The latest deed and thing have their first idea before any has its second. */
export async function ideasAfter(knowledge: Knowledge, sentences: Sentence[]): Promise<Idea[]> {
  const isDeed = (event: Event) =>
    event.status === "true" &&
    !event.claimedBy &&
    !event.content &&
    !isBareSpeechVerb(event.verb) &&
    personIn(event, "subject");
  const events = sentences.flatMap((sentence) => sentence.events.filter(isDeed)).reverse();
  const things = thingsIn(sentences).filter((thing) => knowledge.lexicon.isIn(thing, "n", ["artifact"]));
  const rows: Idea[][] = [];
  for (const event of events.slice(0, MOST.events)) rows.push(await fromDeed(knowledge, event));
  for (const thing of events[0] ? things.reverse().slice(0, MOST.things) : [])
    rows.push(await fromThing(knowledge, thing, personIn(events[0]!, "subject")!));
  const turns = rows.flatMap((row) => row.map((idea, turn) => ({ idea, turn })));
  return turns.sort((a, b) => a.turn - b.turn).map(({ idea }) => idea);
}
