import { expect, it } from "vitest";
import { WaitingEndings } from "../../../src/renderer/endings/waiting";

it("keeps an ending's words though the notes on it, or its neighbours, cannot be read", () => {
  const stored = { told: 1, endings: [{ text: "Ada slept.", score: null, relation: "unknown" }, 7], earlier: null };
  expect(WaitingEndings.parse(stored)).toMatchObject({ endings: [{ text: "Ada slept." }], earlier: [] });
});
