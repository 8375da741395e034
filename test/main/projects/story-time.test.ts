import { expect, it } from "vitest";
import { room } from "./room";

it("keeps a scene's when and where through a split and a merge, and lets its years pass only once", async () => {
  const { ask } = await room();
  const telling = { when: "three years later", where: "The quay" };
  const placings = async () =>
    (await ask("projects.book")).scenes.slice(0, 2).map(({ when, where }) => ({ when, where }));
  await ask("binder.update", { id: "gate", changes: { telling } });
  const { version } = await ask("scenes.read", { id: "gate" });
  await ask("binder.split", { id: "gate", version, offset: 5 });
  expect(await placings()).toEqual([telling, { where: "The quay" }]);
  await ask("binder.merge", { id: "gate" });
  expect(await placings()).toEqual([telling, {}]);
});
