import { expect, it } from "vitest";
import { readBook } from "../../../../src/main/engine/handlers/book";
import { guardFor } from "../../../../src/main/engine/handlers/continuity";
import { condense } from "../../../../src/main/engine/bible";
import { Resources } from "../../../../src/main/engine/resources";
import { SHIPPED, TEST_HOME } from "../../../models";
import { job } from "../engine";

it("stops a new sentence that contradicts a scene long left behind", async () => {
  const resources = new Resources(TEST_HOME, SHIPPED);
  const texts = ["Ana had green eyes. Tom died in May.", "It rained.", "It snowed.", "Ana lit the stove."];
  const book = condense(await readBook(resources, { scenes: texts.map((text) => ({ id: text, text })) }, job()));
  const guard = await guardFor(resources, book);
  const objection = async (text) => guard(await (await resources.reader()).readOn(book.scenes.at(-1).world, text));

  expect(book.scenes).toHaveLength(2);
  expect(await objection("Ana closed her green eyes.")).toBeUndefined();
  expect(await objection("Ana closed her blue eyes.")).toMatch(/green eyes.*blue eyes/);
  expect(await objection("Tom opened the door.")).toMatch(/Tom is dead/);
});
