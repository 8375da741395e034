/** What a scene states, as plain data that can be stored, and used without its sentences. People are given by their keys. */
import type { Span, Status } from "../../../shared/story";
import { type Entity, type Event, factsOf, type Mention, type Sentence } from "../reader";
import { type Census, keyIn } from "./cast/census";
import type { Trait } from "./traits";

/** Where a scene tells something. */
export interface Statement {
  /** The sentence's number within the scene. */
  sentence: number;
  /** The lemma of the word that tells it, and of the thing that it is told of, where one word can tell of several. */
  word: string;
  thing?: string;
  /** What it says. Statements with one key share a line of a page. */
  key: string;
}

/** On whose word a fact rests. A report is the narrator's "she said that…". */
export type Source = { kind: "narrator" } | { kind: "speech"; speaker?: string } | { kind: "report"; by: string };

export interface Referent extends Pick<Entity, "name" | "named" | "plural">, Pick<Mention, "text" | "form"> {
  key: string;
  /** Whether its word is one for a time, a quality or a happening. */
  isAbstract: boolean;
}

/** Something that stays true until the story says otherwise. */
export interface SceneFact extends Statement, Pick<Trait, "kind" | "aspect" | "value" | "isJourney" | "text"> {
  holder: Referent;
  other: Referent | undefined;
  /** The word that tells it, within the scene. */
  span: Span;
  source: Source;
  /** How likely it is that the reader has the right people, from 0 to 1. */
  confidence: number;
}

/** An event that has two or more of the cast in it. */
export interface SceneDeed extends Statement {
  status: Status;
  claimedBy: string | null;
  party: string[];
  /** Each doer with each of the others: "Ana gave Tom a key" has two. */
  links: { from: string; label: string; to: string; thing: string }[];
}

/** What is said within one pair of quotation marks. Its span is within the scene. */
export interface SceneQuotation extends Span {
  /** The sentence in which it opens. */
  sentence: number;
  speaker: string | undefined;
  hearer: string | undefined;
}

type Keys = Pick<Census, "renamed">;

const referentOf = (keys: Keys, { entity, text, form, word }: Mention): Referent => ({
  key: keyIn(keys, entity),
  name: entity.name,
  named: entity.named,
  plural: entity.plural,
  text,
  form,
  isAbstract: word.kind === "other",
});

function sourceOf(keys: Keys, { speeches, events }: Sentence, { word, holder }: Trait): Source {
  const speech = speeches.find(({ start, end }) => start <= word.start && word.end <= end);
  if (speech) return { kind: "speech", speaker: speech.speaker && keyIn(keys, speech.speaker) };
  let clause = word;
  while (clause.head && !events.some((event) => event.clause === clause)) clause = clause.head;
  const by = events.find((event) => event.clause === clause)?.claimedBy;
  if (by) return { kind: "report", by };
  return holder.quotation ? { kind: "speech" } : { kind: "narrator" };
}

export function factOf(keys: Keys, sentence: Sentence, trait: Trait): SceneFact {
  const { kind, aspect, value, isJourney, text, holder, other, word } = trait;
  return {
    sentence: sentence.index,
    word: word.lemma,
    thing: kind === "possession" ? other?.word.lemma : undefined,
    key: [aspect, value, other?.entity.name ?? ""].join("|"),
    kind,
    aspect,
    value,
    isJourney,
    text,
    holder: referentOf(keys, holder),
    other: other && referentOf(keys, other),
    span: { start: sentence.start + word.start, end: sentence.start + word.end },
    source: sourceOf(keys, sentence, trait),
    confidence: Math.min(holder.chance, other?.chance ?? 1),
  };
}

export const statementOf = ({ sentence, clause, verb, status, participants }: Event): Statement => ({
  sentence,
  word: clause.lemma,
  key: [verb, status, ...participants.filter(({ slot }) => slot !== "subject").map(({ name }) => name)].join("|"),
});

export function deedsIn(census: Census, { events }: Sentence): SceneDeed[] {
  const keyOf = (entity: Entity | undefined) => entity && census.tallies.get(keyIn(census, entity))?.key;
  return events.flatMap((event) => {
    if (event.participants.filter(({ entity }) => keyOf(entity)).length < 2) return [];
    const links = factsOf(event).flatMap(({ subject, relation, object }) => {
      const [from, to] = [keyOf(subject?.entity), keyOf(object?.entity)];
      return from && to ? [{ from, label: `${relation} ${object!.preposition}`.trim(), to, thing: object!.lemma }] : [];
    });
    const party = event.participants.flatMap(({ entity }) =>
      entity && entity.kind !== "idea" ? keyIn(census, entity) : [],
    );
    return [{ ...statementOf(event), status: event.status, claimedBy: event.claimedBy, party, links }];
  });
}

export function quotationsIn(keys: Keys, sentences: Sentence[]): SceneQuotation[] {
  const byNumber = new Map<number, SceneQuotation>();
  for (const { index, start: offset, speeches } of sentences) {
    for (const { quotation, start, end, speaker, hearer } of speeches) {
      const opened = byNumber.get(quotation);
      byNumber.set(quotation, {
        start: opened?.start ?? offset + start,
        end: offset + end,
        sentence: opened?.sentence ?? index,
        speaker: opened?.speaker ?? (speaker && keyIn(keys, speaker)),
        hearer: opened?.hearer ?? (hearer && keyIn(keys, hearer)),
      });
    }
  }
  return [...byNumber.values()];
}
