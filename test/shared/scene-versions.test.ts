import fc from "fast-check";
import { expect, it } from "vitest";
import { receivingVersions, sendingVersions } from "../../src/shared/scene-versions";

function channel() {
  const [crossed, arrived] = [[], []];
  let deliver;
  receivingVersions({ listen: (listener) => (deliver = listener) }).listen(({ input }) =>
    arrived.push(input.scenes.map(({ id, text }) => ({ id, text }))),
  );
  const port = sendingVersions({
    send: (message) => deliver(JSON.parse(crossed[crossed.push(JSON.stringify(message)) - 1])),
  });
  return { send: (scenes) => port.send({ input: { scenes } }), crossed, arrived };
}

it("sends only the scene that has changed", () => {
  const { send, crossed } = channel();
  for (const text of ["Tom ran.", "Tom sat."])
    send([
      { id: "a", text: "Ana slept." },
      { id: "b", text },
    ]);
  expect(crossed.map((message) => message.match(/Ana|Tom/g))).toEqual([["Ana", "Tom"], ["Tom"]]);
});

it("delivers every book as it was given", () => {
  const scene = fc.record({ id: fc.constantFrom("a", "b", "c"), text: fc.constantFrom("", "One.", "Two.") });
  fc.assert(
    fc.property(fc.array(fc.array(scene)), (books) => {
      const { send, arrived } = channel();
      books.forEach(send);
      expect(arrived).toEqual(books);
    }),
    { seed: 1 },
  );
});

it("starts afresh once the other end holds too much", () => {
  const { send, crossed, arrived } = channel();
  const small = [{ id: "a", text: "Ana slept." }];
  for (const scenes of [small, [{ id: "b", text: "a".repeat(25e6) }], small, small]) send(scenes);
  expect(crossed.map((message) => message.includes("Ana"))).toEqual([true, false, true, false]);
  expect(arrived.at(-1)).toEqual(small);
});
