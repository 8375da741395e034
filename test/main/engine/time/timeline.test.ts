import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cuesOf, storyTimesOf, timelineOf } from "../../../../src/main/engine/time";
import { dateOf, exactly, shared, turned } from "../../../../src/main/engine/time/dials";
import { inDays } from "../../../../src/main/engine/time/gap";
import { bookOf } from "./book";

const whens = async (...scenes) => timelineOf(await bookOf(...scenes)).scenes.map(({ when }) => when?.text ?? null);

const MILL = [
  "On 16 July 1994 Mara stood in the kitchen. Mara was thirty-four.",
  "The next morning Mara walked into the orchard.",
  "Twenty years earlier Mara ran through the mill.",
  "Mara sealed the letter.",
];

describe("the timeline", () => {
  it("proposes each scene's when and where, with the sentences that they rest on", async () => {
    const { scenes, order, lanes } = timelineOf(await bookOf(...MILL));
    expect(scenes.map(({ when, where }) => [when?.text, where?.text])).toEqual([
      ["Saturday 16 July 1994", "The kitchen"],
      ["The next morning, Sunday 17 July 1994", "The orchard"],
      ["Twenty years earlier, about 1974", "The mill"],
      [undefined, undefined],
    ]);
    expect(scenes[1].when.evidence.map(({ sceneId }) => sceneId)).toEqual(["1", "0"]);
    expect(order).toEqual(["2", "0", "1", "3"]);
    expect(lanes.map(({ name }) => name)).toEqual(["Mara"]);
    expect(scenes.map(({ appearances: [{ age }] }) => [age.years, age.isStated])).toEqual([
      [34, true],
      [34, false],
      [14, false],
      [34, false],
    ]);
  });

  it("takes the writer's word over the text's, and counts on from it", async () => {
    const own = { text: MILL[0], when: "2001-03-05", where: "The attic" };
    expect(await whens(own, MILL[1])).toEqual(["2001-03-05", "The next morning, Tuesday 6 March 2001"]);
    const { scenes } = timelineOf(await bookOf(own, { text: MILL[3], when: "after the coronation" }));
    expect(scenes[0].where).toEqual({ text: "The attic", isOwn: true, evidence: [] });
    expect(scenes.map(({ isUncounted }) => isUncounted)).toEqual([false, true]);
  });

  it("reads a title that is a time, and no other", async () => {
    const titled = (title) => ({ text: "Mara ran.", title });
    expect(await whens(titled("July 1888"), titled("A Night at the Opera"))).toEqual(["July 1888", null]);
  });

  it("orders numbered days", async () => {
    const days = ["Day 5", "Day 2", "Day 9"].map((when) => ({ text: "Mara ran.", when }));
    expect(timelineOf(await bookOf(...days)).order).toEqual(["1", "0", "2"]);
  });

  it("is not turned back by what a scene tells in passing", async () => {
    const book = await bookOf("Mara ran. She sat. Ten years earlier her father built the wall.", "Mara slept.");
    expect(timelineOf(book).order).toEqual(["0", "1"]);
  });

  it("says which of two scenes is first, and how long lies between", async () => {
    const book = await bookOf(...MILL, { text: "Mara hid.", mode: "flashback" });
    const { isBefore, daysBetween } = storyTimesOf(book);
    const [first, second, fire, last, undated] = book.scenes;
    expect([isBefore(first, second), isBefore(second, fire), isBefore(fire, last)]).toEqual([true, false, true]);
    expect([isBefore(first, last), isBefore(undated, last), isBefore(undated, fire)]).toEqual([true, true, undefined]);
    expect(daysBetween(first, second)).toEqual({ least: 1, most: 1, likely: 1 });
  });

  it("does not read a scene again in another book", async () => {
    const book = await bookOf(...MILL);
    expect(cuesOf(book.excerpt(book.scenes.slice(1)).scenes[0])).toBe(cuesOf(book.scenes[1]));
  });

  it("never rules out the date that the real calendar gives", () => {
    const dial = (day) => exactly(dateOf(new Date(day * 864e5).getUTCMonth(), new Date(day * 864e5).getUTCDate()));
    const property = fc.property(fc.nat(20_000), fc.integer({ min: -300, max: 300 }), (day, step) => {
      const expected = turned("date", dial(day), inDays([step, step]));
      return shared("date", expected, dial(day + step)).length > 0;
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});
