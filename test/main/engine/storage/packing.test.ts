import fc from "fast-check";
import { expect, it } from "vitest";
import { pack, unpack } from "../../../../src/main/engine/storage";

it("gives back any data", () => {
  const key = fc.constantFrom("a", "b", "length", "0");
  const values = [
    fc.boolean(),
    fc.integer(),
    fc.string({ unit: "binary" }),
    fc.constantFrom(null, undefined, Infinity, NaN, 0.1),
  ];
  const data = fc.object({ key, values, withMap: true, withSet: true });
  fc.assert(
    fc.property(data, (root) => {
      expect(unpack(pack(root))).toEqual(root);
    }),
    { seed: 1 },
  );
});

it("keeps what is shared and what points back, and leaves out what it is told to", () => {
  const head = { children: [], vector: new Uint8Array(4) };
  const word = { head, roles: new Map([[head, "ARG0"]]) };
  head.children.push(word);
  const [first, second] = unpack(pack([head, word], "vector"));
  expect(first.children[0]).toBe(second);
  expect([second.roles.get(first), first.vector]).toEqual(["ARG0", undefined]);
  expect(() => pack(head)).toThrow(/Uint8Array/);
});
