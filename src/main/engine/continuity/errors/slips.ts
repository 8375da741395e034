/** A deed told in the wrong tense or person, in a scene that otherwise keeps to one. */
import { best, grouped } from "../../../../shared/lists";
import type { BookSentence, Scene } from "../../book";
import {
  childOf,
  childrenOf,
  type Event,
  inSlot,
  isMainClause,
  NARRATOR,
  type Sentence,
  speaksAs,
  tensesOf,
  thirdPerson,
  type Word,
  wordSet,
} from "../../reader";
import { actsIn } from "../acts";
import type { Narrative } from "../narrative";
import type { Suspect } from "../suspect";

/** A scene needs this many sentences of narration to have a manner, and may break it in this share of them. */
const MANNER = { sentences: 5, broken: 0.2 };
const TIMELESS = wordSet(
  "always never often sometimes usually still ever nowadays today now every once ago yesterday last earlier",
);
const DEEDS = ["moving", "touching", "eating", "grooming", "owning", "making", "sensing"] as const;

const mainOf = ({ events, narration }: Sentence) =>
  events.filter(({ clause }) => narration.includes(clause) && isMainClause(clause));

/** Something done with the body, on one occasion, by someone in the story. */
function isDeed({ book }: Narrative, line: BookSentence, event: Event): boolean {
  const { clause, status } = event;
  const isHabit = [clause, clause.head ?? clause].some((one) =>
    one.children.some((child) => TIMELESS.has(child.lower) || TIMELESS.has(childOf(child, "det", "amod")?.lower ?? "")),
  );
  const isByPerson = inSlot(event, "subject").some(
    ({ entity, word }) => entity?.kind === "character" && /^(NNP|PRP)$/.test(word.tag) && word.lower !== "you",
  );
  const isBodily =
    book.lexicon.isIn(clause.lemma, "v", [...DEEDS], 2) ||
    (clause.lemma === "say" && line.sentence.speeches.length > 0);
  return (
    status === "true" &&
    isByPerson &&
    isBodily &&
    !isHabit &&
    childrenOf(clause, "aux").length === 0 &&
    !/^(have|see|keep|own|hear|go|make|get)$/.test(event.verb)
  );
}

interface Slip extends Pick<Suspect, "kind" | "key" | "message"> {
  earlier: { sentence: Sentence; word: Word };
  later: { sentence: Sentence; word: Word };
}

function slip(kind: "tense" | "person", message: string, right: Sentence[], sentence: Sentence, event: Event): Slip[] {
  const before = right.findLast(({ index }) => index < sentence.index);
  const earlier = before && mainOf(before)[0];
  if (!earlier) return [];
  const key = [kind, event.verb, ...event.participants.map(({ lemma }) => lemma)].join("|");
  return [
    {
      kind,
      key,
      message,
      earlier: { sentence: before, word: earlier.clause },
      later: { sentence, word: event.clause },
    },
  ];
}

function slipsOfTense(narrative: Narrative, scene: Scene): Slip[] {
  const { tense } = scene.told;
  const told = scene.sentences.filter((sentence) => tensesOf(sentence).length > 0);
  const isRight = (sentence: Sentence) => tensesOf(sentence).every((one) => one === tense);
  const right = told.filter(isRight);
  if (told.length < MANNER.sentences || told.length - right.length > MANNER.broken * told.length) return [];
  return told.flatMap((sentence, index) => {
    const event = mainOf(sentence).find(({ clause }) => (tense === "past" ? /^VB[ZP]$/ : /^VBD$/).test(clause.tag));
    const neighbours = [told[index - 1], told[index + 1]];
    if (!event || !neighbours.every((one) => !one || isRight(one)) || !isDeed(narrative, { scene, sentence }, event))
      return [];
    // "Put" and "shut" are alike in both tenses; and the present tells what went before in the past, unless it is mid-stride.
    const isSure =
      tense === "past"
        ? event.clause.lower === thirdPerson(event.clause.lemma)
        : tensesOf(sentence).includes(tense) && event.clause.relation === "conj" && !childOf(event.clause, "nsubj");
    const isUnquoted =
      sentence.speeches.length === 0 &&
      (/["”’]\W*$/.test(sentence.text) ||
        (scene.told.person === "first" && inSlot(event, "subject")[0]?.entity?.id !== NARRATOR.id && !neighbours[1]));
    if (!isSure || isUnquoted) return [];
    return slip(
      "tense",
      `The scene is told in the ${tense} tense, but “${event.clause.text}” is not.`,
      right,
      sentence,
      event,
    );
  });
}

function slipsOfPerson(narrative: Narrative, scene: Scene): Slip[] {
  const { book } = narrative;
  const told = scene.sentences.filter((sentence) => mainOf(sentence).length > 0);
  const [first, narrator] = [
    told.filter((sentence) => speaksAs(sentence, "I", "we")),
    book.cast.narrators[scene.place],
  ];
  if (told.length < MANNER.sentences) return [];
  const acts = told
    .flatMap((sentence) => actsIn({ scene, sentence }))
    .filter((act) => act.actor.quotation === 0 && tensesOf(act.sentence).includes(scene.told.tense));
  if (scene.told.person === "first") {
    const named = acts.filter(({ actor }) => narrator && book.names(scene, actor, narrator));
    const message = `${narrator?.name} tells this scene as “I”, but is named here as if by someone else.`;
    return named.length > MANNER.broken * first.length
      ? []
      : named.flatMap(({ sentence, event }) => slip("person", message, first, sentence, event));
  }
  // A slip puts "I" in the place of the scene's subject. An "I" beside that subject is an onlooker.
  const subject = best(
    grouped(acts, ({ actor }) => actor.entity.id),
    ({ length }) => length,
  )?.[0]?.actor.entity;
  const isOnlooker = ({ sentence }: BookSentence) =>
    subject?.id !== NARRATOR.id && sentence.mentions.some(({ entity }) => entity.id === subject?.id);
  const own = acts.filter(
    (act) =>
      act.actor.entity.id === NARRATOR.id &&
      !isOnlooker(act) &&
      isDeed(narrative, act, act.event) &&
      !/["”’]\W*$/.test(act.sentence.text),
  );
  const right = told.filter((sentence) => !speaksAs(sentence, "I", "we"));
  const message = `The scene is told in the ${scene.told.person} person, but here the narrator is “I”.`;
  return first.length > 2
    ? []
    : own.slice(0, 1).flatMap(({ sentence, event }) => slip("person", message, right, sentence, event));
}

/** What was last found in a scene's sentences. Of the rest of the book, only how it is told bears on that. */
const lastFound = new WeakMap<Sentence[], { given: string; found: Slip[] }>();

function slipsIn(narrative: Narrative, scene: Scene): Suspect[] {
  const narrator = narrative.book.cast.narrators[scene.place];
  const given = JSON.stringify([scene.told, scene.mode, narrator?.name, narrator?.keysIn(scene.place)]);
  if (lastFound.get(scene.sentences)?.given !== given)
    lastFound.set(scene.sentences, {
      given,
      found: [...slipsOfTense(narrative, scene), ...slipsOfPerson(narrative, scene)],
    });
  return lastFound.get(scene.sentences)!.found.map(({ earlier, later, ...slip }) => ({
    ...slip,
    about: undefined,
    ground: "exact",
    earlier: { ...earlier, scene },
    later: { ...later, scene },
  }));
}

export const slips = (narrative: Narrative): Suspect[] =>
  narrative.book.scenes.filter(({ mode }) => mode !== "dream").flatMap((scene) => slipsIn(narrative, scene));
