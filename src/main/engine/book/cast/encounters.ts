/** What a scene shows of two names: that they stand for two people, or for one. */
import { childOf, type Entity, isAddress, type Mention, NARRATOR, type Sentence } from "../../reader";
import { nicknamesIn, titlesIn } from "./sayings";

/**
 * - `together`: they stand in one breath.
 * - `talk`: one calls the other, or they speak in turn.
 * - `near`: one is the next name after the other, in a later sentence or another voice.
 * - `answer`: someone is called by one, and the narration has them speak or act next under the other.
 * - `reply`: the same, where the narration also says that a third person calls.
 * - `apposed`: one is set beside the other, or said to be the other: "Percy, Lord Belpher".
 * - `calls`, `hears`: by the reader's guess at the speakers, one calls the other, or has just spoken when the other is called.
 */
export type EncounterKind = "together" | "talk" | "near" | "answer" | "reply" | "apposed" | "calls" | "hears";

export interface Encounter {
  kind: EncounterKind;
  one: Mention;
  other: Mention;
}

/** How often two names meet in each way. */
export type Met = Record<EncounterKind, number>;

/** By their keys. Whoever answers may also be the name itself, the narrator, or "he" or "she". */
export type Meetings = { one: string; other: string } & Met;

export const neverMet = (): Met => ({
  together: 0,
  talk: 0,
  near: 0,
  answer: 0,
  reply: 0,
  apposed: 0,
  calls: 0,
  hears: 0,
});

export function addMet(total: Met, met: Met): void {
  total.together += met.together;
  total.talk += met.talk;
  total.near += met.near;
  total.answer += met.answer;
  total.reply += met.reply;
  total.apposed += met.apposed;
  total.calls += met.calls;
  total.hears += met.hears;
}

/** A name is compared with this many before it, so that a long list costs no more than its length. */
const NEIGHBOURS = 8;
/** In sentences. */
const NEAR = 3;

interface Paragraph {
  /** The first subject of its narration, if that is a name, "I", "he" or "she". */
  subject: Mention | undefined;
  hasSpeech: boolean;
  called: Mention[];
}

const isName = ({ form, entity, pinned }: Mention) => form === "name" && entity.named && !pinned;
const isPerson = ({ entity }: Mention) => entity.kind === "character";

/** A pronoun's antecedent is a guess, so it counts only for its gender. */
function keyOf(mention: Mention): string | undefined {
  if (isName(mention) || mention.entity.id === NARRATOR.id) return mention.entity.key;
  return /^s?he$/.test(mention.word.lower) ? mention.word.lower : undefined;
}

function inSuccession(sentences: Sentence[]): Encounter[] {
  const names = sentences.flatMap(({ mentions }) => mentions.filter((one) => isName(one) && isPerson(one)));
  return names.flatMap((other, index): Encounter[] => {
    const one = names[index - 1];
    if (!one || one.entity.key === other.entity.key || other.sentence - one.sentence > NEAR) return [];
    return one.sentence < other.sentence || one.quotation !== other.quotation ? [{ kind: "near", one, other }] : [];
  });
}

function withinSentence(sentence: Sentence): Encounter[] {
  const titles = titlesIn(sentence);
  const said = new Set([...titles.map(({ title }) => title), ...nicknamesIn(sentence).map(({ nickname }) => nickname)]);
  const names = sentence.mentions.filter(
    (one) => isName(one) && isPerson(one) && !said.has(one) && one.word.relation !== "appos",
  );
  const together = names.flatMap((one, index) =>
    names
      .slice(Math.max(0, index - NEIGHBOURS), index)
      .filter((other) => other.quotation === one.quotation && other.entity.key !== one.entity.key)
      .map((other): Encounter => ({ kind: "together", one: other, other: one })),
  );
  // In a list, the parser takes many a second name for an apposition.
  const apposed = titles
    .filter(({ title, bearer }) => !childOf(title.word, "conj", "appos") && !childOf(bearer.word, "conj"))
    .map(({ title, bearer }): Encounter => ({ kind: "apposed", one: bearer, other: title }));
  return [...together, ...apposed];
}

function paragraphsOf(sentences: Sentence[]): Paragraph[] {
  const groups: Sentence[][] = [];
  for (const sentence of sentences) {
    if (sentence.startsParagraph || groups.length === 0) groups.push([]);
    groups.at(-1)!.push(sentence);
  }
  return groups.map((own) => {
    const subject = own
      .flatMap(({ mentions }) => mentions)
      .find(({ quotation, word, entity }) => !quotation && word.relation === "nsubj" && entity.kind !== "idea");
    return {
      subject: subject && keyOf(subject) ? subject : undefined,
      hasSpeech: own.some(({ speeches }) => speeches.length > 0),
      called: own.flatMap(({ mentions, words }) =>
        mentions.filter((one) => one.quotation > 0 && isName(one) && isAddress(one.word, words)),
      ),
    };
  });
}

/** It goes by the narration's own words, and by no guess at a speaker, since those guesses lean on the names. */
function betweenParagraphs(paragraphs: Paragraph[]): Encounter[] {
  const speakerOf = (paragraph: Paragraph | undefined) => (paragraph?.hasSpeech ? paragraph.subject : undefined);
  return paragraphs.flatMap((paragraph, index) => {
    const found: Encounter[] = [];
    const note = (kind: EncounterKind, one: Mention | undefined, other: Mention | undefined) =>
      one && other && found.push({ kind, one, other });
    const speaker = speakerOf(paragraph);
    const next = paragraphs[index + 1];
    note("talk", speaker, speakerOf(next));
    const partners = [speakerOf(next), speakerOf(paragraphs[index - 1]), next?.subject];
    for (const called of paragraph.called) {
      note("talk", called, speaker);
      if (speaker && keyOf(speaker) !== keyOf(speakerOf(next) ?? speaker)) note("reply", called, speakerOf(next));
      note(
        "answer",
        called,
        partners.find((one) => one && keyOf(one) !== (speaker && keyOf(speaker))),
      );
    }
    return found;
  });
}

function bySpeakers(sentences: Sentence[]): Encounter[] {
  const found: Encounter[] = [];
  const latest = new Map<string, Mention>();
  let turn: Entity | undefined;
  let turnBefore: Entity | undefined;
  for (const { mentions, speeches, words } of sentences) {
    for (const one of mentions) if (isName(one) && !one.quotation) latest.set(one.entity.id, one);
    for (const { speaker, quotation } of speeches) {
      if (speaker?.id !== turn?.id) [turnBefore, turn] = [turn, speaker];
      for (const one of mentions) {
        if (one.quotation !== quotation || !isName(one) || !isAddress(one.word, words)) continue;
        const caller = turn && latest.get(turn.id);
        const hearer = turnBefore && latest.get(turnBefore.id);
        if (caller) found.push({ kind: "calls", one, other: caller });
        if (hearer) found.push({ kind: "hears", one, other: hearer });
      }
    }
  }
  return found;
}

export const encountersIn = (sentences: Sentence[]): Encounter[] => [
  ...sentences.flatMap(withinSentence),
  ...inSuccession(sentences),
  ...bySpeakers(sentences),
  ...betweenParagraphs(paragraphsOf(sentences)),
];

export function meetingsIn(sentences: Sentence[]): Meetings[] {
  const rows = new Map<string, Meetings>();
  for (const encounter of encountersIn(sentences)) {
    const one = keyOf(encounter.one)!;
    const other = keyOf(encounter.other)!;
    if (encounter.kind !== "answer" && !(isName(encounter.one) && isName(encounter.other))) continue;
    const row = rows.get(`${one}|${other}`) ?? { one, other, ...neverMet() };
    rows.set(`${one}|${other}`, row);
    row[encounter.kind]++;
  }
  return [...rows.values()];
}
