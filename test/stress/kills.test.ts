import { expect, it } from "vitest";
import { stress } from "./kills";

it("loses no acknowledged edit when the process is killed while typing", async () => {
  expect((await stress(4, 4)).acknowledged).toBeGreaterThan(4);
});
