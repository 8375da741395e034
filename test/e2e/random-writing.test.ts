import { expect, it } from "vitest";
import { writeAtRandom } from "../stress/writing";
import { useApp } from "./app";

const app = useApp();

it("loses and doubles no word in 150 random actions", { timeout: 400_000 }, async () => {
  const { typed, done } = await writeAtRandom(app, 150, 1);
  expect(typed).toBeGreaterThan(60);
  expect(Object.keys(done)).toEqual(
    expect.arrayContaining(["Before splitting a scene", "Before merging two scenes", "Before replacing …"]),
  );
});
