import { childOf, childrenOf, type Event, markerOf, type Mention, type Word, wordSet } from "../../reader";
import { type Gleaning, isLikened, isPerson, type Trait } from "./trait";

const DYING = /^(die|perish|drown|expire|succumb|pass away)$/;
const KILLING =
  /^(kill|murder|slay|assassinate|execute|behead|drown|strangle|bury|cremate|hang|guillotine|mourn|inter)$/;
const REMAINS = wordSet(
  "death funeral grave corpse coffin widow widower ashes murder burial headstone gravestone tomb obituary",
);
const RESTING_PLACES = wordSet("grave tomb coffin cairn vault crypt");
const FATAL = "illness fever plague";
/** One dies of these only in a manner of speaking. */
const FIGURATIVE =
  wordSet(`laughter laughing embarrassment shame boredom curiosity envy inside stage little kindness work book
  paperwork thought world tired feet`);

function isFigurative({ clause }: Event): boolean {
  const about = childrenOf(clause, "obl", "advmod", "advcl", "obj", "xcomp", "obl:unmarked");
  const isWish = clause.lemma === "die" && (clause.tag === "VBG" || childOf(clause, "xcomp", "obj"));
  const isTo = clause.lemma === "dead" && about.some((one) => markerOf(one) === "to");
  const isOften = [...about, ...about.flatMap((one) => childrenOf(one, "det"))].some(({ lower }) =>
    /^(nearly|almost|half|practically|twice|every|each|nightly|times)$/.test(lower),
  );
  return Boolean(isWish) || isTo || isOften || about.some((one) => FIGURATIVE.has(one.lower) && markerOf(one) !== "in");
}

/** "Shot him dead" and "lay dead", with no other verb between. */
const isNextTo = (verb: Word, word: Word) =>
  word.index - verb.index <= 5 &&
  !verb.children.some((one) => one.class === "VERB" && verb.index < one.index && one.index < word.index);

function deadIn(gleaning: Gleaning, event: Event): Mention[] {
  const [{ verb, clause }, { lexicon }] = [event, gleaning];
  if (isFigurative(event)) return [];
  const [subjects, objects] = [gleaning.in(event, "subject"), gleaning.in(event, "object")];
  const isDead = (word: Word) =>
    word.lower === "dead" &&
    (word === clause || (word.head === clause && word.relation !== "amod" && isNextTo(clause, word)));
  const isToDeath =
    childrenOf(clause, "obl").some((one) => one.lemma === "death" && markerOf(one) === "to") &&
    !/^(bore|frighten|scare|worry|love|tickle|work)$/.test(verb);
  const isPut =
    (verb !== "hang" && verb !== "bury") || clause.tag === "VBN" || objects.every(({ form }) => form === "name");
  if (gleaning.sentence.words.some(isDead) || isToDeath) return objects.length > 0 ? objects : subjects;
  if (KILLING.test(verb) && objects.length > 0)
    return isPut && !objects.some(({ word }) => /sel(f|ves)$/.test(word.lower) && verb === "bury") ? objects : [];
  if (
    /^(take|carry off|claim|finish)$/.test(verb) &&
    subjects.some(({ word }) => lexicon.isA(word.lemma, "n", FATAL, 2))
  )
    return objects.filter(({ form }) => form === "name");
  const isInterred = event.participants.some(
    ({ word, preposition }) => /^(in|into|to|under)$/.test(preposition) && RESTING_PLACES.has(word.lemma),
  );
  if (isInterred && /^(lay|put|lower|see|follow)$/.test(verb)) return objects;
  const isPassing =
    verb === "pass" && objects.length === 0 && childrenOf(clause, "advmod").some(({ lower }) => lower === "away");
  if (isPassing || DYING.test(verb) || (verb === "breathe" && objects.some(({ word }) => word.lemma === "last")))
    return subjects;
  // "The body in the canal was Rosa's."
  const isBody = subjects.some(
    ({ word }) => /^(body|corpse|victim|remains|deceased)$/.test(word.lower) || childOf(word, "amod")?.lower === "dead",
  );
  return verb === "be" && isBody ? gleaning.in(event, "complement").filter(({ form }) => form === "name") : [];
}

/** "Tom's funeral", "the late Mr. Hale", "they laid his body in the cave". */
function deadBy(gleaning: Gleaning, { word }: Mention): Mention | undefined {
  const event = gleaning.eventOver(word);
  if (event?.status === "unreal" || isLikened(word)) return undefined;
  if (childrenOf(word, "amod").some(({ lower }) => /^(late|dead)$/.test(lower))) return gleaning.mentionAt(word);
  const isLaidOut =
    word.lemma === "body" &&
    /^(find|recover|identify|bury|wash|lay|burn)\b/.test(event?.verb ?? "") &&
    event?.participants.every((one) => one.entity?.id !== gleaning.possessorOf(word)?.entity.id);
  const isOwn =
    childrenOf(word, "amod").some(({ lower }) => lower === "own") ||
    (/^(before|until|till|to)$/.test(markerOf(word)) && word.lemma === "death");
  return (REMAINS.has(word.lower) && !isOwn) || isLaidOut ? gleaning.possessorOf(word) : undefined;
}

export function deathsIn(gleaning: Gleaning): Trait[] {
  const told = gleaning
    .events()
    .flatMap((event) => deadIn(gleaning, event).map((holder) => ({ holder, word: event.clause, value: "dead" })));
  const unsaved = gleaning
    .events("negated")
    .filter(({ verb }) => verb === "survive")
    .flatMap((event) => gleaning.in(event, "subject").map((holder) => ({ holder, word: event.clause, value: "dead" })));
  const implied = gleaning.sentence.mentions.flatMap((mention) => {
    const holder = deadBy(gleaning, mention);
    return holder ? [{ holder, word: mention.word, value: "dead" }] : [];
  });
  return [...told, ...unsaved, ...implied]
    .filter(({ holder }) => isPerson(holder.entity))
    .map((death) => ({ ...death, kind: "life", aspect: "life", text: "Is dead" }));
}
