import { describe, expect, it } from "vitest";
import { looseThreadsIn } from "../../../../src/main/engine/continuity/threads";
import { waiting } from "../../../../src/main/engine/models";
import { Resources } from "../../../../src/main/engine/resources";
import { canFetchModels, SHIPPED, testHome } from "../../../models";
import { job } from "../engine";
import { bookOf } from "../time/book";

const RAIN = "It rained. ".repeat(14);
const OPENING = `Ana wanted to sell the farm. She hid a pistol in the barn. Tom lost his compass. ${RAIN}`;

const threads = async (scenes, judge) =>
  (await looseThreadsIn(await bookOf(...[scenes].flat()), judge)).map(({ kind, about }) => `${kind}: ${about.name}`);

describe("loose threads", () => {
  it("are what the story opens and leaves", async () => {
    expect(await threads(OPENING)).toEqual(["want: Ana", "unused: pistol", "lost: compass"]);
  });

  it("close when it comes back to them", async () => {
    expect(await threads(`${OPENING} Ana sold the farm. She fired the pistol. Tom found his compass.`)).toEqual([]);
  });

  it("include someone who vanishes", async () => {
    const early = "Tom whistled. ".repeat(8);
    expect(await threads([early, early, RAIN, RAIN])).toEqual(["vanished: Tom"]);
  });

  it("leave out what nobody would look for", async () => {
    expect(await threads(`Tom lost his footing. Ana lost her temper. They lost their way. ${RAIN}`)).toEqual([]);
  });

  it("are, in a long book, only those that it makes much of", async () => {
    expect(await threads([OPENING, RAIN.repeat(30)])).toEqual(["unused: pistol"]);
  });

  it.runIf(canFetchModels)("are none that the judge finds closed", async () => {
    const judge = new Resources(await testHome(), SHIPPED).models.judge(waiting(job().signal));
    expect(await threads(OPENING, judge)).toEqual(["want: Ana", "unused: pistol", "lost: compass"]);
    const early = "Tom whistled. ".repeat(8);
    expect(await threads([early, `${early} Tom drowned, and they buried him.`, RAIN, RAIN], judge)).toEqual([]);
  });
});
