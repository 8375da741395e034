/** Whom "he", "she" and "the old man" are taken for, on the sealed set. With TUNING=1, on the tuning set. */
import path from "node:path";
import { openLibrary } from "../../models/cast/recipe/novels";
import { bearerOf, filesIn, labelledScenes } from "../../models/referents/recipe/labels";
import { groupBy } from "../../src/shared/lists";
import { unpacked } from "../data";
import { printShare } from "./shares";

export function printReferents(scenes, books) {
  const marks = scenes.flatMap(({ book: name, scene: place, people, meant, spoken }) => {
    const book = books.get(name);
    const scene = book.scenes[place];
    const markOf = (form, entity, letter) => {
      const member = book.who(scene, entity);
      const names = member?.isNamed ? [...member.names.keys()] : [];
      const isNamed = people.find(([own]) => own === letter)?.[1].some((one) => /^\p{Lu}/u.test(one)) ?? false;
      const isRight = names.some((one) => bearerOf(one, people) === letter) && isNamed;
      return { form, isNamed, isTaken: names.length > 0, isRight };
    };
    return scene.sentences.flatMap(({ start, mentions, speeches, startsParagraph }) => [
      ...mentions
        .filter(({ word }) => meant.has(start + word.start))
        .map(({ form, entity, word }) =>
          markOf(form === "noun" ? form : "pronoun", entity, meant.get(start + word.start)),
        ),
      ...spoken
        .filter((one) => one.start === start && startsParagraph && speeches.length > 0)
        .map(({ speaker }) => markOf("speaker", speeches[0].speaker, speaker)),
    ]);
  });
  for (const [form, own] of groupBy(marks, ({ form }) => form)) {
    const rightOf = (some) => some.map(({ isRight }) => isRight);
    printShare(`${form}s given to a named person, rightly`, rightOf(own.filter(({ isTaken }) => isTaken)));
    printShare(`${form}s of a named person, found`, rightOf(own.filter(({ isNamed }) => isNamed)));
  }
}

export async function run() {
  const folder = path.join(__dirname, process.env.TUNING ? "referents" : "sealed/referents");
  const scenes = await labelledScenes(unpacked("novels"), filesIn(folder));
  const library = await openLibrary(unpacked("novels"));
  const books = new Map();
  for (const name of new Set(scenes.map(({ book }) => book))) books.set(name, await library.book(name));
  printReferents(scenes, books);
}
