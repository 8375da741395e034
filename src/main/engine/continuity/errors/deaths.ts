/** The dead, acting. */
import { distinct } from "../../../../shared/lists";
import { capitalised } from "../../bible";
import { type BookSentence, type Member, numberOf, remembered } from "../../book";
import { isOfKind } from "../../kinds";
import { NARRATOR, parseName, type Sentence } from "../../reader";
import { type Act, wordsOfAct } from "../acts";
import { type Narrative, withSentence } from "../narrative";
import { nameIn, type Side, type Suspect, type Told } from "../suspect";

/** After each death, the first act in so many scenes is put to the judge. */
const SCENES_ASKED = 6;
/** A word of death near someone's name is put to the judge if they do no more than so many things after it. */
const HINTS = { actsAfter: 5, asked: 3 };

/** "The late Mr. Hale", where a Mr. Hale is already about, is his father. */
function isNamesake(narrative: Narrative, death: Told): boolean {
  const { word, text } = death.trait.holder;
  const isLate = word === death.trait.word && parseName(text).titles.length > 0;
  return isLate && narrative.sentencesWith(death.holder).some((line) => numberOf(line) < numberOf(death));
}

/** The narrator's account comes first. An entry's "dies" is about the story's end, and a character may be wrong. */
function deathsIn(narrative: Narrative): Told[] {
  const told = narrative.told.filter(({ trait }) => trait.aspect === "life");
  const claimed = narrative.book.facts.filter(
    ({ stated, isStruck, scene }) =>
      stated.aspect === "life" && stated.source.kind !== "narrator" && !isStruck && !scene.mode,
  );
  const all = [
    ...told.filter(({ own }) => !own),
    ...told.filter(({ own, trait }) => own && trait.word.lower === "dead"),
    ...claimed.map(withSentence),
  ];
  const isOfSomeone = (death: Told) =>
    death.holder &&
    !isOfKind(death.trait.holder.word.lemma, "dying") &&
    death.trait.holder.entity.key !== NARRATOR.key &&
    !isNamesake(narrative, death);
  return distinct(all.filter(isOfSomeone), ({ holder }) => holder);
}

function suspectOf(name: string, about: Member | undefined, death: Side, act: Act): Omit<Suspect, "ground"> {
  return {
    kind: "death",
    key: "dead",
    about,
    message: `${capitalised(name)} is dead, but later ${wordsOfAct(act)}.`,
    gist: { shown: `${capitalised(name)} is dead.`, held: `${capitalised(name)} was dead.` },
    earlier: death,
    later: { ...act, word: act.event.clause },
  };
}

function afterToldDeaths(narrative: Narrative): Suspect[] {
  return deathsIn(narrative).flatMap((death) => {
    const acts = narrative.actsOf(death.holder, death).filter((act) => act.actor.form !== "pronoun");
    // Whoever goes on through scene after scene is alive, and the death was misread or was another's.
    const scenes = distinct(acts, ({ scene }) => scene);
    const isDoubtful = scenes.length > SCENES_ASKED || (death.stated.source.kind !== "narrator" && scenes.length > 2);
    if (isDoubtful && death.trait.holder.form === "pronoun") return [];
    const asked = distinct(
      [...acts.slice(0, 2), ...scenes.slice(0, isDoubtful ? 1 : SCENES_ASKED)],
      (act) => act.sentence,
    );
    return asked.map((act): Suspect => ({
      ...suspectOf(nameIn(death), death.holder, death, act),
      ground: death.stated.source.kind === "narrator" && !isDoubtful ? "facts" : "matter",
      isGuess:
        isDoubtful ||
        !narrative.isPlain(act, act.actor) ||
        (!narrative.isNear(death, act) && !narrative.isPlain(death, death.trait.holder)),
    }));
  });
}

const wordsOfDeathIn = remembered(({ words }: Sentence) => words.filter(({ lemma }) => isOfKind(lemma, "dying")));

/** A sentence's words of death, each with how many words it stands from the member. */
function hintsIn(narrative: Narrative, line: BookSentence, member: Member) {
  return wordsOfDeathIn(line.sentence).flatMap((word) => {
    const own = line.sentence.mentions.filter((one) => narrative.knownAs(line.scene, one) === member);
    const apart = Math.min(...own.map((one) => Math.abs(one.word.index - word.index)));
    return own.length > 0 ? { ...line, word, apart } : [];
  });
}

/** A book often tells a death only by the way: "the murder of Bo", "Bo's funeral". The judge says whether it has. */
function afterHintedDeaths(narrative: Narrative, member: Member): Suspect[] {
  const hints = narrative
    .sentencesWith(member)
    .filter((line) => !line.scene.mode && !narrative.isStruck(line))
    .flatMap((line) => hintsIn(narrative, line, member));
  if (!hints[0]) return [];
  const acts = narrative.actsOf(member, hints[0]).filter(({ actor }) => actor.form === "name");
  const from = Math.max(-1, ...acts.slice(0, -HINTS.actsAfter).slice(-1).map(numberOf));
  const nearestFirst = distinct(
    hints.filter((hint) => numberOf(hint) > from).sort((a, b) => a.apart - b.apart),
    numberOf,
  );
  return acts.slice(-HINTS.actsAfter).flatMap((act) =>
    nearestFirst
      .filter((hint) => numberOf(hint) < numberOf(act))
      .slice(0, HINTS.asked)
      .map((hint): Suspect => ({ ...suspectOf(member.phrase, member, hint, act), ground: "matter" })),
  );
}

export function deadActing(narrative: Narrative): Suspect[] {
  const people = narrative.book.cast.members.filter(({ kind, isNamed }) => kind === "character" && isNamed);
  return [...afterToldDeaths(narrative), ...people.flatMap((member) => afterHintedDeaths(narrative, member))];
}
