/** Things that are lost and never found, or put by and never used. */
import { capitalised } from "../../bible";
import { type Book, type Scene, withArticle } from "../../book";
import { isOfKind } from "../../kinds";
import { type Candidate, isShort, numberAt } from "./candidate";
import { openingsOf, type Prop } from "./openings";

/** In sentences: how long the talk of a thing goes on after it is brought in, and how long the story needs to use it. */
const AFTER = { sameBreath: 2, timeToUse: 12 };
/** In a long book, a lost thing is missed if it had been mentioned this often. */
const KNOWN = 3;

/** The props of one kind, each with whether anything of its name comes up after it. */
function propsIn(book: Book, kind: "losses" | "plants") {
  const props = book.scenes.flatMap((scene) =>
    scene.mode === "dream" ? [] : openingsOf(scene, book.lexicon)[kind].map((prop) => ({ ...prop, scene })),
  );
  const lastUses = new Map(props.map(({ lemma }) => [lemma, 0]));
  for (const scene of book.scenes) {
    for (const [lemma, sentence] of openingsOf(scene, book.lexicon).lastUses)
      if (lastUses.has(lemma)) lastUses.set(lemma, scene.first + sentence);
  }
  return props.flatMap((prop: Prop & { scene: Scene }) => {
    const thing = book.who(prop.scene, prop.entity);
    return thing?.kind === "thing"
      ? { ...prop, thing, comesUp: lastUses.get(prop.lemma)! > numberAt(prop) + AFTER.sameBreath }
      : [];
  });
}

export function lostThings(book: Book): Candidate[] {
  const handled = new Map<string, number>();
  const losses = propsIn(book, "losses");
  const lemmas = new Set(losses.map(({ lemma }) => lemma));
  for (const scene of book.scenes) {
    for (const { sentence, deed, targets } of openingsOf(scene, book.lexicon).deeds)
      for (const { lemma } of targets)
        if (lemmas.has(lemma) && !isOfKind(deed.replace(/ .*/, ""), "seeking"))
          handled.set(lemma, scene.first + sentence);
  }
  return losses.flatMap(({ scene, sentence, thing, lemma }): Candidate[] => {
    if ((handled.get(lemma) ?? -1) > scene.first + sentence) return [];
    const known = book.placesOf(thing).filter((place) => numberAt(place) <= scene.first + sentence).length;
    const name = capitalised(thing.phrase);
    const message = `Nothing tells of ${thing.phrase} being found again.`;
    const [opens, closes] = [`${name} is missing.`, [`${name} has been found.`]];
    return [
      {
        kind: "lost",
        key: "",
        about: thing,
        message,
        scene,
        sentence,
        isFelt: isShort(book) || known >= KNOWN,
        opens,
        closes,
        matter: thing,
      },
    ];
  });
}

export function unusedThings(book: Book): Candidate[] {
  return propsIn(book, "plants").flatMap(({ scene, sentence, thing, lemma, comesUp, isHidden }): Candidate[] => {
    const number = scene.first + sentence;
    if (comesUp || book.length - number <= AFTER.timeToUse) return [];
    const isWeapon = book.lexicon.isA(lemma, "n", "weapon");
    const name = capitalised(thing.phrase);
    const message = `${name} is set up here, and never comes up again.`;
    const opens = `There is ${withArticle(lemma)}.`;
    return [
      {
        kind: "unused",
        key: "",
        about: thing,
        message,
        scene,
        sentence,
        isFelt: isShort(book) || isHidden || isWeapon,
        opens,
        closes: [],
        matter: thing,
      },
    ];
  });
}
