/** The dead, acting. */
import { distinct } from "../../../../shared/lists";
import { capitalised } from "../../bible";
import { type BookSentence, numberOf } from "../../book";
import { childrenOf, parseName, spelledOut, tensesOf } from "../../reader";
import { type Act, actsIn, wordsOfAct } from "../acts";
import { ELAPSES, isFramed } from "../frames";
import { anyHas, lemmasOf, type Narrative } from "../narrative";
import { nameIn, type Suspect, type Told } from "../suspect";

/** It was a mistake, a lie or a game, it was undone, or there is another of the name. */
const NOT_SO =
  /\b(alive|(?<!(not|never) )survive|survivor|revive|resuscitate|resurrect\w*|rise from the (dead|grave|tomb)|back (to life|from the dead)|not (be )?dead|fake|feign|hoax|mistake|mistaken|wrong (man|woman|body)|misidentif\w+|presume|declare|officially|rumou?r|namesake|christen|baptise|baptize|name (\w+ )?(after|for)|same name|junior|ghost|spirit|afterlife|heaven|undead|vampire|zombie|respawn)\b/;
/** Any one of these may be there by chance, so it takes two, or one in the sentence of the death. */
const STAGED =
  /\b(stage|act (one|two|three|five|ii+|v)|(first|second|third|last|final) act|matinee|audience|curtain|script|scene|chapter|novel|game|rehearsal|episode|season finale|director|applause|theatre|theater|actor|actress|costume|comedian|dressing room|(his|her) act)\b/g;
const HEIR = /\b(bear|born|birth|baby|boy|son|grandson|granddaughter|heir)\b/;
const REPORTED =
  /\b(say|tell|report|telegram|letter|newspaper|paper|believe|think|suppose|story|word come|list|according)\b/;

/** Just after a death, a story often goes back over the life, so the dead must act somewhere past that paragraph. */
function isLater(narrative: Narrative, death: Told, act: Act): boolean {
  if (numberOf(act) <= numberOf(death)) return false;
  return (
    !narrative.isNear(death, act) ||
    act.sentence.startsParagraph ||
    narrative.within(death, act).some(({ sentence }) => sentence.startsParagraph) ||
    numberOf(act) - numberOf(death) > 2
  );
}

/** "The late Mr. Hale", where a Mr. Hale is already about, is his father. */
function isNamesake(narrative: Narrative, death: Told): boolean {
  const { word, text } = death.trait.holder;
  const isLate = word === death.trait.word && parseName(text).titles.length > 0;
  return isLate && narrative.sentencesWith(death.holder).some((line) => numberOf(line) < numberOf(death));
}

function isStaged(narrative: Narrative, death: Told): boolean {
  const cuesIn = (lines: BookSentence[]) => lines.flatMap(({ sentence }) => lemmasOf(sentence).match(STAGED) ?? []);
  return cuesIn([death]).length > 0 || cuesIn(narrative.around(death, 4)).length > 1;
}

function firstAct(narrative: Narrative, death: Told): Act | undefined {
  const { book } = narrative;
  const tense = (act: Act) =>
    act.scene === death.scene ? (tensesOf(death.sentence)[0] ?? act.scene.told.tense) : act.scene.told.tense;
  const framed = new Set<Act["scene"]>();
  for (const act of narrative.sentencesWith(death.holder).flatMap(actsIn)) {
    if (
      act.actor.form === "pronoun" ||
      book.who(act.scene, act.actor.entity) !== death.holder ||
      !isLater(narrative, death, act)
    )
      continue;
    if (childrenOf(act.actor.word, "amod").some(({ lower }) => /^(new|next|young|other|second|little)$/.test(lower)))
      return undefined;
    if (!narrative.isPlain(act, act.actor) || !tensesOf(act.sentence).includes(tense(act)) || framed.has(act.scene))
      continue;
    if (!isFramed(narrative, act)) return act;
    // A memory, once begun, may fill the scene.
    framed.add(act.scene);
  }
  return undefined;
}

export function deadActing(narrative: Narrative): Suspect[] {
  const deaths = narrative.told.filter(
    (told) =>
      told.trait.aspect === "life" &&
      told.holder &&
      told.trait.holder.entity.key !== "narrator" &&
      !isNamesake(narrative, told),
  );
  // An entry's "dies" is about the story's end, so the manuscript's own account comes first.
  const told = [
    ...deaths.filter(({ own }) => !own),
    ...deaths.filter(({ own, trait }) => own && trait.word.lower === "dead"),
  ];
  return distinct(told, ({ holder }) => holder).flatMap((death): Suspect[] => {
    const act = firstAct(narrative, death);
    if (!act || (!narrative.isNear(death, act) && !narrative.isPlain(death, death.trait.holder))) return [];
    const lines = [
      death,
      ...narrative.explaining(death, act, death.holder, /\b(alive|dead|die|death|life|name|ghost)\b/),
    ];
    const isHeir = anyHas(lines, ELAPSES) && anyHas(lines, HEIR);
    if (isHeir || anyHas(lines, NOT_SO) || anyHas([death], REPORTED) || isStaged(narrative, death)) return [];
    const name = capitalised(nameIn(death));
    const follows: Suspect["follows"] = death.own ? [] : [[spelledOut(death.sentence), `${name} died.`]];
    const later = { ...act, word: act.event.clause };
    return [
      {
        kind: "death",
        key: "dead",
        about: death.holder,
        message: `${name} is dead, but later ${wordsOfAct(act)}.`,
        earlier: death,
        later,
        follows,
      },
    ];
  });
}
