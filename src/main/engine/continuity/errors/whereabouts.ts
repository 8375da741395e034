/** Someone in two places. */
import { grouped } from "../../../../shared/lists";
import { capitalised, otherIn, uncapitalised, wordingOf } from "../../bible";
import { type BookSentence, numberOf } from "../../book";
import { childOf, childrenOf, type Sentence, spanOf, spelledOut } from "../../reader";
import { type Act, actsIn, wordsOfAct } from "../acts";
import { clauseOver, isFramed, TIME_PASSES } from "../frames";
import { anyHas, lemmasOf, type Narrative } from "../narrative";
import { nameIn, type Suspect, type Told } from "../suspect";

const JOURNEY =
  /\b(return|arrive|arrival|journey|travel|release|discharge|escape|parole|free|land|dock|disembark|flight|fly|train|ferry|coach|taxi|drive|ride|leave|visit|visitor|join|fetch|surprise|early|cancel|turn (back|round|around)|(come|get|be|go|hurry|bring|send)( \w+)? (back|home|down|over)|(next|following) (day|morning)|(day|hour) later)\b/;
const FROM_AFAR =
  /\b(phone|telephone|call|ring|radio|screen|video|camera|monitor|laptop|tablet|webcam|speaker|intercom|link|line|receiver|headset|voice|write|letter|postcard|text|message|email|wire|think|wonder|picture|meanwhile|photograph)\b/;
const THROUGHOUT =
  /\b(all (that |the )?(day|night|week|month|year|summer|winter|spring|autumn)|all through|whole|entire|throughout|never (once )?leave|until|for good|rest of|another \w+ (week|month|year))\b/;

/** The named occasion that a sentence is about: "on the night of the ball". */
function occasionOf({ trait, sentence, scene }: Told): string | undefined {
  const clause = clauseOver(trait.word, { scene, sentence });
  const times = [...childrenOf(clause, "obl", "obl:unmarked", "nmod", "obj"), ...childrenOf(trait.word, "nmod")];
  const time = times.find(
    (word) =>
      /^(day|night|morning|evening|afternoon|eve|week|winter|summer)$/.test(word.lemma) &&
      childOf(word, "nmod", "acl:relcl"),
  );
  if (!time) return undefined;
  const { start, end } = spanOf(
    time,
    ({ relation, index }) => relation === "case" || (relation !== "det" && index < time.index),
  );
  return sentence.text.slice(start, end).toLowerCase();
}

function areApart(
  { book }: Narrative,
  { trait: ours, other: here }: Told,
  { trait: theirs, other: there }: Told,
): boolean {
  const areNamed = [ours, theirs].every(({ other }) => other?.form === "name" && !childOf(other.word, "det"));
  return areNamed && here !== there && book.lexicon.areApart(ours.value, theirs.value);
}

const nounsOf = ({ words }: Sentence) =>
  words
    .filter(({ class: wordClass, kind }) => wordClass !== "PRON" && /^(thing|place)$/.test(kind))
    .map(({ lemma }) => lemma);

/** Whether an act is among the people or things that the story has been with since it left the actor elsewhere. */
function isAmongOthers(narrative: Narrative, away: Told, act: Act): boolean {
  const { book } = narrative;
  const peopleIn = ({ scene, sentence }: BookSentence) =>
    sentence.mentions
      .filter(({ entity, quotation }) => entity.kind === "character" && !quotation)
      .map(({ entity }) => book.who(scene, entity) ?? entity.id);
  const elsewhere = narrative.within(away, act).filter((line) => !peopleIn(line).includes(away.holder!));
  const isAlong = (line: BookSentence) =>
    peopleIn(line).includes(away.holder!) &&
    line.sentence.events.some(({ participants }) => participants.some(({ preposition }) => preposition === "with"));
  const companions = [away, ...narrative.within(away, act)]
    .filter((line) => line === away || isAlong(line))
    .flatMap((line) => (line === away && !isAlong(line) ? [] : peopleIn(line)));
  const others = elsewhere.filter(({ sentence }) => sentence.events.length > 0).flatMap(peopleIn);
  if (others.length === 0) return false;
  const meets = peopleIn(act).some((one) => one !== away.holder && others.includes(one) && !companions.includes(one));
  const theirs = new Set(elsewhere.flatMap(({ sentence }) => sentence.words.map(({ lemma }) => lemma)));
  const shares = nounsOf(act.sentence).some((noun) => theirs.has(noun) && !nounsOf(away.sentence).includes(noun));
  return meets || shares || (act.sentence.speeches.length > 0 && !act.sentence.startsParagraph);
}

/** Whether an act comes in the midst of a paragraph that is about something else, long after the actor was last there. */
function isAmidOtherNews(narrative: Narrative, away: Told, act: Act): boolean {
  const before = narrative.around(act, 8, 0).slice(0, -1);
  const paragraph = before.slice(before.findLastIndex(({ sentence }) => sentence.startsParagraph));
  const place = away.trait.other?.word.lemma;
  const isOfThem = ({ sentence }: BookSentence) => sentence.words.some(({ lemma }) => lemma === place);
  return (
    !act.sentence.startsParagraph &&
    paragraph.length > 1 &&
    !isOfThem(act) &&
    !paragraph.some((line) => isOfThem(line) || narrative.isAbout(away.holder, line.sentence))
  );
}

function seenElsewhere(narrative: Narrative, away: Told): Suspect[] {
  const isFar =
    away.trait.other?.form !== "name" ||
    THROUGHOUT.test(lemmasOf(away.sentence)) ||
    /\b(mile|sail|emigrate|fly|flight|train|express|ship|boat|ferry|steamer)\b/.test(lemmasOf(away.sentence));
  const later = narrative.around(away, 0, 25).slice(2).flatMap(actsIn);
  const act = later.find(
    ({ scene, actor }) => actor.form !== "pronoun" && narrative.book.who(scene, actor.entity) === away.holder,
  );
  if (!isFar || !act || !away.holder || isFramed(narrative, act)) return [];
  const between = [...narrative.within(away, act), act];
  const own = between.filter(({ sentence }) => narrative.isAbout(away.holder, sentence));
  const affirmed = own.filter(({ sentence }) =>
    sentence.events.some(({ status, clause }) => status === "true" && clause.relation === "root"),
  );
  const hasTime =
    anyHas(between.slice(-4), /\b(later|after|by|next|in|when|come)\b.*/) &&
    anyHas(between.slice(-4), TIME_PASSES) &&
    !THROUGHOUT.test(lemmasOf(away.sentence));
  if (hasTime || anyHas(affirmed, JOURNEY) || anyHas(narrative.around(act, 2, 1), FROM_AFAR)) return [];
  const isGuess = !isAmongOthers(narrative, away, act);
  if (isGuess && !isAmidOtherNews(narrative, away, act)) return [];
  const absence = `${capitalised(nameIn(away))} ${uncapitalised(wordingOf(away))}`;
  const whereabouts = away.trait.isJourney ? `${capitalised(nameIn(away))} is in ${otherIn(away)}` : absence;
  const message = `${absence}, but with no journey back ${wordsOfAct(act)}, somewhere else.`;
  return [
    {
      kind: "whereabouts",
      key: `away|${away.trait.value}`,
      about: away.holder,
      message,
      earlier: away,
      later: { ...act, word: act.event.clause },
      isGuess,
      excludes: isGuess ? [spelledOut(act.sentence), `${whereabouts}.`] : undefined,
    },
  ];
}

/** Two places for one occasion, or one straight after the other with no way between them. */
function inBoth(narrative: Narrative, earlier: Told, later: Told): Suspect[] {
  if (!areApart(narrative, earlier, later) || !narrative.areOfOne(earlier, later) || later.trait.isJourney) return [];
  const occasion = occasionOf(earlier);
  const lines = [...narrative.within(earlier, later).slice(0, 40), later];
  const isSameTime =
    anyHas([later], /\b(same|that very) (hour|day|night|evening|morning|afternoon|moment)\b/) ||
    THROUGHOUT.test(lemmasOf(earlier.sentence));
  const isUnbroken =
    narrative.isNear(earlier, later) && isSameTime && !anyHas(lines, JOURNEY) && !isFramed(narrative, later);
  if (!(occasion && occasion === occasionOf(later)) && !isUnbroken) return [];
  const message = `${capitalised(nameIn(later))} is in ${earlier.trait.value} and in ${later.trait.value} at the same time.`;
  return [
    {
      kind: "whereabouts",
      key: ["both", ...[earlier.trait.value, later.trait.value].sort()].join("|"),
      about: later.holder,
      message,
      earlier,
      later,
    },
  ];
}

export function inTwoPlaces(narrative: Narrative): Suspect[] {
  const stays = narrative.told.filter(
    ({ trait, holder, scene, own }) => trait.aspect === "whereabouts" && holder && !scene.mode && !own,
  );
  const pairs = [
    ...grouped(stays, ({ holder }) => holder!.id),
    ...grouped(stays.filter(occasionOf), (told) => `${told.holder!.id}|${occasionOf(told)}`),
  ];
  return [
    ...pairs.flatMap((group) =>
      group
        .slice(1)
        .flatMap((later, index) =>
          numberOf(later) > numberOf(group[index]!) ? inBoth(narrative, group[index]!, later) : [],
        ),
    ),
    ...stays.flatMap((away) => seenElsewhere(narrative, away)),
  ];
}
