import { expect, it } from "vitest";
import { parseTarget } from "../../../src/renderer/controls/TargetField";

it.each(["80000", "80k", "80 K", "80,000", "80.000", "80 000", "0.08m", "80k words"])("reads %s as 80,000", (typed) => {
  expect(parseTarget(typed)).toBe(80_000);
});

it("reads nothing as no target, and does not guess at nonsense", () => {
  expect(["", "0", "1,5k"].map(parseTarget)).toEqual([null, null, 1500]);
  expect(["lots", "80x", "-5", "1.5", "900m"].map(parseTarget)).toEqual(Array(5).fill(undefined));
});
