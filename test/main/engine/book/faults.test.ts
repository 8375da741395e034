import fc from "fast-check";
import { expect, it, onTestFinished, vi } from "vitest";
import { Reader } from "../../../../src/main/engine/reader";
import { testEngine } from "../engine";

const engine = testEngine();

it("names a scene that cannot be read, and reads the rest", async () => {
  const { read } = Reader.prototype;
  const faulty = vi.spyOn(Reader.prototype, "read").mockImplementation(function (text, ...rest) {
    return text.includes("fog") ? Promise.reject(new TypeError("A fault.")) : read.call(this, text, ...rest);
  });
  onTestFinished(() => faulty.mockRestore());
  const scenes = ["Tom died in May.", "Ana walked into the fog.", "Tom opened the gate."];

  expect(await engine("story.bible", scenes)).toMatchObject({ unreadable: ["1"], cast: [{ name: "Tom" }, {}] });
  expect(await engine("story.check", scenes)).toMatchObject({
    findings: [{ kind: "death" }],
    checked: 2,
    unreadable: ["1"],
  });
});

it("casts any mix of narrators, callers and their kin", async () => {
  const SENTENCES = [
    "I walked to the casino.",
    "“Alexis, come here,” she said to me.",
    "“Where is it, Tutor?” the General asked me.",
    "I, Alexis, said nothing.",
    "My Grandmother laughed.",
    '"Tout autre " I began, paraphrasing Corneille.',
    "“You fool, Monsieur le Précepteur!” cried my sister.",
    "\n\n",
  ];
  const scene = fc.array(fc.constantFrom(...SENTENCES), { minLength: 2, maxLength: 6 }).map((all) => all.join(" "));
  await fc.assert(
    fc.asyncProperty(fc.array(scene, { minLength: 1, maxLength: 3 }), async (scenes) => {
      expect((await engine("story.read", scenes)).unreadable).toEqual([]);
    }),
    { seed: 1, numRuns: 30 },
  );
});
