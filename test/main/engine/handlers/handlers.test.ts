import { describe, expect, it } from "vitest";
import { canFetchModels } from "../../../models";
import { testEngine } from "../engine";

const engine = testEngine();

describe("a reading", () => {
  it("counts its spans into the scenes joined, and knows a name from one scene to the next", async () => {
    const scenes = ["Clara Holt bought a boat.", "It rained. Clara sold the boat."];
    const { sentences, entities, goal } = await engine("story.read", scenes, ["Clara sells the boat."]);
    const quote = ({ start, end }) => scenes.join("\n\n").slice(start, end);
    expect(sentences.map(quote)).toEqual(["Clara Holt bought a boat.", "It rained.", "Clara sold the boat."]);
    expect(entities.map(({ name, kind, aliases, mentions }) => [name, kind, aliases, mentions.map(quote)])).toEqual([
      ["Clara Holt", "character", ["Clara"], ["Clara Holt", "Clara"]],
      ["boat", "thing", [], ["boat", "boat"]],
    ]);
    expect(goal).toMatchObject([{ met: true, sentence: 2 }]);
  });
});

describe("the graph", () => {
  it("has stated, goal and inferred links around the busiest entity", async () => {
    const { centre, nodes, links } = await engine("story.graph", "Mary tuned the violin. She thanked Tom.", [
      "Mary finds the bow.",
    ]);
    const name = (id) => nodes.find((node) => node.id === id).name;
    const told = links.map(({ from, label, to, kind }) => `${kind}: ${name(from)} ${label} ${name(to)}`);
    expect(name(centre)).toBe("Mary");
    expect(told).toEqual(
      expect.arrayContaining([
        "stated: Mary tune violin",
        "stated: Mary thank Tom",
        "goal: Mary find bow",
        expect.stringMatching(/^inferred: violin/),
      ]),
    );
    expect(links.find(({ label }) => label === "thank")).toMatchObject({
      sentence: 1,
      evidence: { text: "She thanked Tom." },
    });
  });

  it("is empty for an empty story", async () => {
    expect(await engine("story.graph", [])).toMatchObject({ centre: null, nodes: [], links: [] });
  });
});

describe.skipIf(!canFetchModels)("a draft by a real model (needs the hub)", () => {
  const draft = (scenes, goals, rest = {}) => engine("story.draft", scenes, goals, { seed: 1, limit: 1, ...rest });
  const OPENING = "Mary stood outside her locked flat.";

  it("is repeated by its seed, whatever was written in between", async () => {
    const first = await draft(OPENING, []);
    const others = [await draft(OPENING, [], { seed: 2 }), await draft(OPENING, [], { seed: 3 })];
    expect(first.sentences[0].text).toMatch(/[.!?]["”]?$/);
    expect(others).not.toEqual([first, first]);
    expect(await draft(OPENING, [])).toEqual(first);
  });

  it("goes on from the scene before an empty one", async () => {
    expect(await draft([OPENING, ""], [])).toEqual(await draft(OPENING, []));
  });

  it("starts an empty story from its goals", async () => {
    const { sentences, goals, stopped } = await draft([], ["Mary finds a key."], { limit: 4 });
    expect([goals[0].met, stopped]).toEqual([true, "goal"]);
    expect(sentences[goals[0].sentence].text).toMatch(/^Mary .*key/);
  });

  it("remembers a goal that was met long before the prompt begins", async () => {
    const long = `Mary found the key. ${"The rain fell on the roof. ".repeat(2000)}`;
    expect(await draft(long, ["Mary finds the key."])).toMatchObject({
      sentences: [],
      stopped: "goal",
      goals: [{ met: true, sentence: null }],
    });
  });

  it("takes its goals from a target story, with the pronouns resolved", async () => {
    const { goals } = await draft("Mary bought a kite. Mary sold the kite.", [], {
      goalStory: "Mary bought a kite. She sold it.",
    });
    expect(goals).toMatchObject([{ met: true }, { text: "She sold it.", met: true }]);
  });
});
