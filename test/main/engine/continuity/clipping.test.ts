import { describe, expect, it } from "vitest";
import { clipped } from "../../../../src/main/engine/continuity/clipping";

const ASIDE = `${"and so on ".repeat(10)}to the end`;

describe("a sentence for the judge", () => {
  it("is whole if it is short", () => {
    expect(clipped("It rained, and Ana shut her grey eyes.", "grey", "Ana")).toBe(
      "It rained, and Ana shut her grey eyes.",
    );
  });

  it("loses the clauses that are far from its word", () => {
    expect(clipped(`${ASIDE}; in the dream, Ana had grey eyes, ${ASIDE}.`, "grey", "Ana")).toBe(
      "in the dream, Ana had grey eyes.",
    );
  });

  it("keeps the name, however far off", () => {
    const text = `Ana Holt, ${ASIDE}, had grey eyes.`;
    expect(clipped(text, "grey", "Ana Holt")).toBe(text);
  });
});
