import { at } from "../../../shared/lists";
import { type Book, remembered, type Scene } from "../book";
import { chronologyOf } from "./chronology";
import { common } from "./gap";
import { stepsBetween, yearsBetween } from "./moment";

export interface StoryTimes {
  /** From the start of one scene to the start of another. It is negative if the other is earlier, and a bound may be infinite. */
  daysBetween(one: Scene, other: Scene): { least: number; most: number; likely: number };
  /** Undefined where the book does not say. Scenes follow one another unless it says otherwise. */
  isBefore(one: Scene, other: Scene): boolean | undefined;
}

export const storyTimesOf = remembered((book: Book): StoryTimes => {
  const { scenes } = chronologyOf(book);
  function daysBetween(one: Scene, other: Scene) {
    const [from, to] = [at(scenes, one.place).moment, at(scenes, other.place).moment];
    const [steps, years] = [stepsBetween(from, to).days, yearsBetween(from, to)?.days];
    const both = years && common(steps, years);
    const [least, most] = both && both[0] <= both[1] ? both : (years ?? steps);
    return { least, most, likely: Math.min(most, Math.max(least, to.day - from.day)) };
  }
  function isBefore(one: Scene, other: Scene) {
    const [from, to] = [at(scenes, one.place), at(scenes, other.place)];
    const { least, most } = daysBetween(one, other);
    if (least > 0 || most < 0) return least > 0;
    const isInOrder = !scenes
      .slice(Math.min(one.place, other.place), Math.max(one.place, other.place) + 1)
      .some(({ isFlashback }) => isFlashback);
    if (
      isInOrder ||
      (!from.isFlashback && !to.isFlashback && to.moment.day > from.moment.day === one.place < other.place)
    )
      return one.place < other.place;
    return least === 0 && most > 0 ? true : most === 0 && least < 0 ? false : undefined;
  }
  return { daysBetween, isBefore };
});
