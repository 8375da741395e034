/** The dead, acting. */
import { distinct } from "../../../../shared/lists";
import { capitalised } from "../../bible";
import { numberOf } from "../../book";
import { NARRATOR, parseName } from "../../reader";
import { wordsOfAct } from "../acts";
import { type Narrative, withSentence } from "../narrative";
import { nameIn, type Suspect, type Told } from "../suspect";

/** After each death, the first act in so many scenes is put to the judge. */
const SCENES_ASKED = 6;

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
    death.holder && death.trait.holder.entity.key !== NARRATOR.key && !isNamesake(narrative, death);
  return distinct(all.filter(isOfSomeone), ({ holder }) => holder);
}

export function deadActing(narrative: Narrative): Suspect[] {
  return deathsIn(narrative).flatMap((death) => {
    const died = `${capitalised(nameIn(death))} died.`;
    const acts = narrative.actsOf(death.holder, death).filter((act) => act.actor.form !== "pronoun");
    // Whoever goes on through scene after scene is alive, and the death was misread or was another's.
    const scenes = distinct(acts, ({ scene }) => scene);
    const isDoubtful = scenes.length > SCENES_ASKED || (death.stated.source.kind !== "narrator" && scenes.length > 2);
    const asked = distinct(
      [...acts.slice(0, 2), ...scenes.slice(0, isDoubtful ? 1 : SCENES_ASKED)],
      (act) => act.sentence,
    );
    return asked.map((act): Suspect => ({
      kind: "death",
      key: "dead",
      about: death.holder,
      message: `${capitalised(nameIn(death))} is dead, but later ${wordsOfAct(act)}.`,
      gist: { shown: died, held: died },
      earlier: death,
      later: { ...act, word: act.event.clause },
      ground: death.stated.source.kind === "narrator" ? "facts" : "matter",
      isGuess:
        isDoubtful ||
        !narrative.isPlain(act, act.actor) ||
        (!narrative.isNear(death, act) && !narrative.isPlain(death, death.trait.holder)),
    }));
  });
}
