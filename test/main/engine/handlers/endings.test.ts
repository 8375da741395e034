import { describe, expect, it, onTestFinished, vi } from "vitest";
import { ModelProposer } from "../../../../src/main/engine/writer";
import { canFetchModels } from "../../../models";
import { scratchFolder } from "../../../scratch";
import { isTree } from "../../../trees";
import { job, testEngine } from "../engine";

const SCENES = [
  "Ada lost her key on the beach. She searched until dark.",
  "",
  "She walked home.\n\nThe door was locked.",
];

it("gives one tree over all the scenes, with no download", async () => {
  const tree = await testEngine(scratchFolder())("endings.tree", SCENES);
  expect(tree.map(({ sceneId, start, end }) => SCENES[sceneId].slice(start, end))).toEqual([
    "Ada lost her key on the beach.",
    "She searched until dark.",
    "She walked home.",
    "The door was locked.",
  ]);
  expect(isTree(tree.map(({ parent }) => parent))).toBe(true);
});

it.each([
  ["nothing", [" ", "* * *"], {}, /write a few sentences first/],
  ["another language", "Она закрыла дверь и пошла к морю.", {}, /only in English/],
  ["an outcome with no event", SCENES, { soThat: "The blue door" }, /say who does what/],
  ["a story before the writer is installed", SCENES, {}, /models install/],
])("gives a plain reason for %s", async (_, scenes, wishes, reason) => {
  await expect(testEngine(scratchFolder())("endings.propose", scenes, [], { seed: 1, ...wishes })).rejects.toThrow(
    reason,
  );
});

describe.skipIf(!canFetchModels)("with the writer alone (needs the hub)", () => {
  const engine = testEngine();

  it("offers endings that differ, best first, on the sentence that the writer chose", async () => {
    const reports = [];
    const wishes = { seed: 1, count: 3, leanOn: { sceneId: "0", start: 3 } };
    const endings = await engine(
      "endings.propose",
      SCENES,
      [],
      wishes,
      job((sofar) => reports.push(sofar)),
    );
    expect(new Set(endings.map(({ text }) => text)).size).toBe(3);
    const scores = endings.map(({ score }) => score);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    for (const ending of endings)
      expect(ending).toMatchObject({ by: "writer", leansOn: { sceneId: "0", text: "Ada lost her key on the beach." } });
    expect(reports[0]).toHaveLength(1);
  });

  /** The endings of a story, where the writer has only these sentences to offer. */
  function endingsAmong(sentences, ...call) {
    const propose = vi.spyOn(ModelProposer.prototype, "propose");
    propose.mockImplementation(async (asks) =>
      asks.map(({ story }, at) => {
        const isBegun = sentences.includes(story.at(-1).text);
        return isBegun ? "" : sentences[at % sentences.length];
      }),
    );
    onTestFinished(() => propose.mockRestore());
    return engine("endings.propose", ...call);
  }

  it("never offers an ending that contradicts an earlier scene", async () => {
    const [ghost, plain] = ["Tom opened the door.", "Ada sat down on the step."];
    async function textsAfter(first) {
      const endings = await endingsAmong([ghost, plain], [first, "Ada walked home."], [], { seed: 1, count: 2 });
      return endings.map(({ text }) => text).sort();
    }
    expect(await textsAfter("Tom slept that winter.")).toEqual([plain, ghost]);
    expect(await textsAfter("Tom died that winter.")).toEqual([plain]);
  });

  it("puts first the ending that meets a goal and closes a thread, and says so", async () => {
    const sentences = ["Ada sat down on the step.", "At last Ada found the key."];
    const [first, second] = await endingsAmong(sentences, SCENES, ["Ada finds the key."], { seed: 1, count: 2 });
    expect(first).toMatchObject({
      text: sentences[1],
      thread: "lost",
      leansOn: { text: "Ada lost her key on the beach." },
      goals: [{ text: "Ada finds the key.", meets: true }],
    });
    expect(second).toMatchObject({ thread: null, goals: [] });
  });

  it.each([
    ["one sentence", "It rained."],
    ["pure dialogue", "“Is it late?”\n\n“Very.”\n\n“Then go.”"],
  ])("ends %s", async (_, scene) => {
    const endings = await endingsAmong(["The night wore on."], scene, [], { seed: 1, count: 1 });
    expect(endings.map(({ text }) => text)).toEqual(["The night wore on."]);
  });

  it("gives a plain reason when nothing fits", async () => {
    await expect(endingsAmong(["and and"], SCENES, [], { seed: 1 })).rejects.toThrow(/No ending fitted/);
  });
});
