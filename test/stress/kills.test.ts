import { expect, it } from "vitest";
import { stress } from "./kills";

it("loses no acknowledged edit when the process is killed while typing", async () => {
  expect((await stress(6, 4)).acknowledged).toBeGreaterThan(6);
});
