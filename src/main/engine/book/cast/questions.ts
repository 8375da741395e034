/** "Is Emily Mrs. Ash?": the doubts of the cast whose answers would move most mentions, each with its evidence. */
import { at, best, distinct, sum } from "../../../../shared/lists";
import type { SameQuestion } from "../../../../shared/review";
import type { Evidence } from "../../../../shared/story";
import { keyOfName } from "../../reader";
import type { Book } from "../book";
import { addMet, type EncounterKind, encountersIn, neverMet } from "./encounters";
import type { Form } from "./forms";
import type { Doubt } from "./identities";

/** A doubt is worth a question if it is likely to move one use of a name for so many sentences of the book. */
const WORTH = 6000;
/** Above this chance, nobody wants to be asked whether Alice is Alice Faraday. */
const PLAIN = 0.6;

const usesOf = (forms: Form[]) => sum(forms.map(({ uses }) => uses));
const times = (count: number) => (count === 1 ? "once" : `${count} times`);

/** The sentences in which two sets of names first meet in one way, and all between them. */
export function firstEncounter(book: Book, { ones, others }: Doubt, kind: EncounterKind): Evidence | undefined {
  const among = (forms: Form[], key: string) => forms.some((form) => form.key === key);
  const joins = (a: string, b: string) => (among(ones, a) && among(others, b)) || (among(ones, b) && among(others, a));
  const scene = book.scenes.find(({ digest }) =>
    digest.census.meetings.some((row) => row[kind] && joins(row.one, row.other)),
  );
  const own = (scene ? encountersIn(scene.sentences) : []).filter(
    (met) => met.kind === kind && joins(met.one.entity.key, met.other.entity.key),
  );
  const closest = best(own, ({ one, other }) => -Math.abs(one.sentence - other.sentence));
  if (!scene || !closest) return undefined;
  const { start } = scene.evidenceAt(Math.min(closest.one.sentence, closest.other.sentence));
  const { end } = scene.evidenceAt(Math.max(closest.one.sentence, closest.other.sentence));
  return scene.evidenceIn({ start, end });
}

/** A sentence with a name, from a scene that has the other name too if there is one. */
function useOf(book: Book, form: Form, beside: Form): Evidence[] {
  const places = [...form.scenes.keys()];
  const scene = book.scenes[places.find((place) => beside.scenes.has(place)) ?? places[0] ?? -1];
  const sentence = scene?.sentences.find(({ mentions }) =>
    mentions.some((one) => one.form === "name" && one.entity.key === form.key),
  );
  return scene && sentence ? [scene.evidenceAt(sentence.index)] : [];
}

/** As the text most often spells it. */
export function spellingOf(book: Book, { key, scenes }: Form): string | undefined {
  const member = book.cast.of([...scenes.keys()][0] ?? -1, key);
  return best(
    [...(member?.names ?? [])].filter(([text]) => keyOfName(text) === key),
    ([, uses]) => uses,
  )?.[0];
}

function reasonsFor({ ones, others }: Doubt): string[] {
  const met = neverMet();
  for (const one of ones) for (const other of others) addMet(met, one.met.get(other) ?? neverMet());
  const shared = new Set(
    ones.flatMap(({ scenes }) => [...scenes.keys()].filter((place) => others.some((other) => other.scenes.has(place)))),
  ).size;
  const apart = met.together + met.talk;
  return [
    met.answer > 0 && `One answers when the other is called, ${times(met.answer)}.`,
    apart > 0 && `They seem to be side by side ${times(apart)}.`,
    apart === 0 &&
      shared > 0 &&
      `They share ${shared === 1 ? "a scene" : `${shared} scenes`}, and are never side by side.`,
    shared === 0 && "No scene has both names.",
  ].filter((reason) => typeof reason === "string");
}

function questionOf(book: Book, doubt: Doubt, isJoined: boolean): SameQuestion[] {
  const [one, other] = [at(doubt.ones, 0), at(doubt.others, 0)];
  const names = doubt.ones.flatMap((form) => spellingOf(book, form) ?? []);
  const otherName = spellingOf(book, other) ?? book.cast.named(other.key.slice("name:".length))?.name;
  if (names.length === 0 || !otherName) return [];
  const shownFor = firstEncounter(book, doubt, "apposed") ?? firstEncounter(book, doubt, "answer");
  const against = firstEncounter(book, doubt, "together");
  const evidence = [
    ...(shownFor ? [shownFor] : [...useOf(book, one, other), ...useOf(book, other, one)]),
    ...(against ? [against] : []),
  ];
  return [
    {
      kind: "same",
      key: `${one.key}|${other.key}`,
      names,
      other: otherName,
      isJoined,
      reasons: reasonsFor(doubt),
      evidence: distinct(evidence, ({ sceneId, start }) => `${sceneId} ${start}`),
    },
  ];
}

/** The doubts that the writer has not settled, those that would change most first. */
export function openDoubtsIn(book: Book): { doubt: Doubt; isJoined: boolean }[] {
  const memberOf = (forms: Form[]) => book.cast.named(at(forms, 0).key.slice("name:".length));
  const open = book.cast.doubts.flatMap((doubt) => {
    const [one, other] = [memberOf(doubt.ones), memberOf(doubt.others)];
    const isJoined = one === other;
    const isPerson = one?.kind === "character" && other?.kind === "character";
    const worth = Math.min(usesOf(doubt.ones), usesOf(doubt.others)) * (isJoined ? 1 - doubt.chance : doubt.chance);
    const isPlain = isJoined && doubt.areAlike && doubt.chance > PLAIN;
    // A name that one round left apart may have been joined by a surer one.
    const isOverruled = isJoined !== doubt.isJoined;
    return isPerson &&
      !isOverruled &&
      !isPlain &&
      worth * WORTH >= book.length &&
      (isJoined || !one.entry || !other.entry)
      ? [{ doubt, isJoined, worth, pair: isJoined ? doubt : [one.id, other.id].sort().join() }]
      : [];
  });
  return distinct(
    open.sort((a, b) => b.worth - a.worth),
    ({ pair }) => pair,
  );
}

export const sameQuestionsIn = (book: Book, most: number): SameQuestion[] =>
  openDoubtsIn(book)
    .slice(0, most)
    .flatMap(({ doubt, isJoined }) => questionOf(book, doubt, isJoined));
