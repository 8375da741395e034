/** The book's scenes with their times, their places, and who is in them at what age. */
import { groupBy } from "../../../shared/lists";
import type { Timeline } from "../../../shared/timeline";
import type { Book, Scene } from "../book";
import { chronologyOf } from "./chronology";
import { writtenCue } from "./cues";
import { ageOf, peopleIn } from "./people";
import { whenOf } from "./when";
import { whereOf } from "./where";

const MOST_LANES = 8;

/** One scene's when and where. */
const settingOf = (book: Book, scene: Scene) => ({
  when: whenOf(chronologyOf(book).scenes[scene.place]!),
  where: whereOf(book, scene),
});

export function timelineOf(book: Book): Timeline {
  const chronology = chronologyOf(book);
  const people = book.scenes.map((scene) => [...peopleIn(book, scene).keys()]);
  const lanes = [...groupBy(people.flat(), (member) => member)]
    .filter(([member]) => member.isNamed || member.entry || member.id === "narrator")
    .sort(([a, inA], [b, inB]) => inB.length - inA.length || b.mentions - a.mentions)
    .slice(0, MOST_LANES)
    .map(([member]) => member);
  return {
    scenes: chronology.scenes.map((placed) => {
      const { scene, isFlashback } = placed;
      const shown = lanes.filter((member) => people[scene.place]!.includes(member));
      return {
        id: scene.id,
        ...settingOf(book, scene),
        isUncounted: Boolean(scene.given.when && !writtenCue(scene.given.when)),
        isFlashback,
        appearances: shown.map((member) => ({ id: member.id, age: ageOf(chronology, member, placed) })),
      };
    }),
    order: [...chronology.scenes].sort((a, b) => a.moment.day - b.moment.day).map(({ scene }) => scene.id),
    lanes: lanes.map(({ id, name }) => ({ id, name })),
    unreadable: book.unreadable,
  };
}
