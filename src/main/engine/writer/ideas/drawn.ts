/** Goals that commonsense draws from a deed or a thing, with the story's own people in them. It knows nothing of the story. */
import type { Idea } from "../../../../shared/story";
import { type Comet, headOf, type Lexicon, type Mirror, type Question } from "../../commonsense";
import { conjugated, thingsIn } from "../../goals";
import {
  type Entity,
  type Event,
  inSlot,
  isBareSpeechVerb,
  isParticular,
  type Sentence,
  type Slot,
} from "../../reader";

export interface Knowledge {
  mirror: Mirror;
  lexicon: Lexicon;
  comet?: Comet;
}

const MOST = { events: 4, things: 4, uses: 2, needs: 4 };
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

function calledBy(doer: Entity, own: string, other: Entity): string {
  if (other.name === "I") return "me";
  const hasPronoun = doer.gender !== undefined || doer.name === "I";
  return hasPronoun && !other.named && other.owner?.id === doer.id ? `${own} ${other.name}` : called(other);
}

/** An answer with the story's own people in it, or nothing if it needs someone who is not there. */
function ideaOf(doer: Entity, tail: string, from: string, relation: string, other?: Entity): Idea[] {
  const own = doer.name === "I" ? "my" : { he: "his", she: "her", they: "their" }[doer.gender ?? "they"];
  const deed = tail
    .replace(/\b(John's|his|her|their)\b/g, own)
    .replace(/\bTom\b/g, () => (!other ? "someone" : calledBy(doer, own, other)));
  if (VAGUE.test(deed)) return [];
  const [verb = "", ...rest] = deed.split(" ");
  const sentence = [called(doer), conjugated(doer.name, verb), ...rest].join(" ");
  const steps = [{ relation, concept: deed.replace(`use the ${from} to `, "") }];
  return [{ text: `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}.`, path: { from, steps } }];
}

/** Each question about a deed, with the words for how its answers stand to the deed. */
type Questions = [Question, relation: string][];

const AFTER: Questions = [
  ["want", "makes one want to"],
  ["after", "comes before"],
];
const BEFORE: Questions = [
  ["need", "needs"],
  ["before", "comes after"],
];

function conceptOf(event: Event): string {
  const thing = inSlot(event, "object", "oblique").find(({ word }) => word.class === "NOUN");
  return [event.verb, thing?.preposition, thing?.lemma].filter(Boolean).join(" ");
}

async function fromDeed({ comet }: Knowledge, event: Event, doer: Entity, questions: Questions): Promise<Idea[]> {
  const other = personIn(event, "recipient", "object", "oblique");
  const asked = questions.map(([question]) => question);
  const answers = (await comet?.infer(headOf(event), asked)) ?? [];
  return questions.flatMap(([, relation], index) =>
    (answers[index] ?? []).flatMap((tail) => ideaOf(doer, tail, conceptOf(event), relation, other)),
  );
}

/** An answer of ConceptNet's that is a verb with more words after it. */
const isDeedPhrase = (lexicon: Lexicon, phrase: string) =>
  /^\S+(?<!ing) \S/.test(phrase) && lexicon.senses(phrase.split(" ")[0]!, "v").length > 0;

async function reachedFrom(mirror: Mirror, concept: string, by: "UsedFor" | "HasPrerequisite"): Promise<string[]> {
  const edges = await mirror.neighbours(concept);
  return edges.filter(({ relation, isForward }) => relation === by && isForward).map((edge) => edge.concept);
}

async function fromThing({ mirror, comet, lexicon }: Knowledge, thing: string, doer: Entity): Promise<Idea[]> {
  const [inferred = []] = (await comet?.infer(thing, ["use"])) ?? [];
  const uses = [...(await reachedFrom(mirror, thing, "UsedFor")), ...inferred];
  const deeds = uses.filter((use) => isDeedPhrase(lexicon, use) && !use.includes(thing)).slice(0, MOST.uses);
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
  for (const event of events.slice(0, MOST.events))
    rows.push(await fromDeed(knowledge, event, personIn(event, "subject")!, AFTER));
  for (const thing of events[0] ? things.reverse().slice(0, MOST.things) : [])
    rows.push(await fromThing(knowledge, thing, personIn(events[0]!, "subject")!));
  const turns = rows.flatMap((row) => row.map((idea, turn) => ({ idea, turn })));
  return turns.sort((a, b) => a.turn - b.turn).map(({ idea }) => idea);
}

/** What someone would have to do before a deed of theirs. A thing's deed has no such steps. */
export async function ideasBefore(knowledge: Knowledge, event: Event): Promise<Idea[]> {
  const doer = personIn(event, "subject");
  if (!doer) return [];
  const concept = conceptOf(event);
  const known = await reachedFrom(knowledge.mirror, concept, "HasPrerequisite");
  const needs = known.filter((need) => isDeedPhrase(knowledge.lexicon, need)).slice(0, MOST.needs);
  return [
    ...(await fromDeed(knowledge, event, doer, BEFORE)),
    ...needs.flatMap((need) => ideaOf(doer, need, concept, "needs")),
  ];
}
