import { symlinkSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import {
  advance,
  factOf,
  inferredOverlap,
  nearness,
  readGoal,
  statedOverlap,
  unstarted,
} from "../../../../src/main/engine/goals";
import { parseGoal } from "../../../../src/main/engine/goals/wording";
import { expanded } from "../../../../src/main/engine/commonsense";
import { canFetchModels, TEST_HOME } from "../../../models";
import { scratchFolder } from "../../../scratch";
import { loadReader, openMirror, testEngine } from "../engine";

const engine = testEngine();
const stateOf = async (text, goal) => (await engine("story.goals", text, [goal]))[0];
const meets = async (text, goal) => (await stateOf(text, goal)).metBy !== null;

describe("a goal", () => {
  it.each([
    ["Ines found the key.", "Ines finds the key."],
    ["The key was found by Ines.", "Ines finds the key."],
    ["Mary looked for the key all day. At dusk she found it.", "Mary finds the key."],
    ["Ines purchased a bicycle.", "Ines buys a bicycle."],
    ["Ana gave a key to Tom.", "Ana gives Tom a key."],
    ["I rang the bell twice.", "i ring the bell"],
    ["At last the ship docked.", "The ship docks."],
    ["Ines did not sign the will.", "Ines does not sign the will."],
    ["Ines found the key.", "Ines will find the key."],
  ])("is met by “%s” (%s)", async (text, goal) => {
    expect(await meets(text, goal)).toBe(true);
  });

  it("is not met by the same deed done to another thing", async () => {
    expect(await meets("Ines tore up the envelope.", "Ines tears up the letter.")).toBe(false);
  });

  it.each([
    ["Ines hoped to find the key.", "unreal"],
    ["Would Ines find the key?", "unreal"],
    ["Ines did not find the key.", "negated"],
    ["Tomas found the key.", "someone-else"],
    ["“Ines found the key,” said Tomas.", "claimed"],
  ])("is only nearly met by “%s”", async (text, reason) => {
    expect(await stateOf(text, "Ines finds the key.")).toMatchObject({
      metBy: null,
      nearMiss: { reason, evidence: { text } },
    });
  });

  it("needs its roles within one event, and the right way round", async () => {
    expect(await meets("Ana gave Tom a hat and gave Bo a key.", "Ana gives Tom a key.")).toBe(false);
    expect(await meets("The dog chased the postman.", "The postman chases the dog.")).toBe(false);
    expect(await meets("He hurried back to the curator to confess.", "The curator confesses.")).toBe(false);
  });

  it("is not met by something near it, nor nearly met by another deed with its verb", async () => {
    expect(await meets("Nora put the box down and looked at the note.", "Nora finds the letter.")).toBe(false);
    expect(await meets("“I’ll take this letter to Walter,” Nora said.", "Nora takes the letter to Walter.")).toBe(
      false,
    );
    expect((await stateOf("Her father had kept everything.", "Nora keeps the house.")).nearMiss).toBeNull();
  });

  it("is not met by a plan and a first step", async () => {
    const text = "Gwen called a builder to fix the leak. The builder took a look at the roof.";
    expect(await meets(text, "The builder repairs the roof.")).toBe(false);
  });

  it("with two deeds needs both", async () => {
    expect(await meets("Ines found the key.", "Ines finds the key and opens the door.")).toBe(false);
    expect(await meets("Ines found the key. Ines opened the door.", "Ines finds the key and opens the door.")).toBe(
      true,
    );
  });

  it("is met only in its own scene, if it has one", async () => {
    const goals = [{ text: "Ines finds the key.", sceneId: "1" }, "Ines finds the key."];
    const states = await engine("story.goals", ["It rained. Ines found the key.", "Ines slept."], goals);
    expect(states.map(({ metBy }) => metBy)).toEqual([
      null,
      { sceneId: "0", start: 11, end: 30, text: "Ines found the key." },
    ]);
  });

  it.each(["The blue door", "Sadness", "…", "The old keys"])(
    "has no reading where it has no event: %s",
    async (goal) => {
      expect(await stateOf("Ines slept.", goal)).toMatchObject({ readAs: null, metBy: null });
    },
  );

  it.skipIf(!canFetchModels)("is met by a paraphrase only once the judge is there (needs the hub)", async () => {
    const [text, goal] = ["Old Mr. Grey passed away in the night.", "Mr. Grey is dead."];
    const bare = scratchFolder();
    symlinkSync(path.join(TEST_HOME, "knowledge"), path.join(bare, "knowledge"), "junction");
    expect(await meets(text, goal)).toBe(true);
    expect((await testEngine(bare)("story.goals", text, [goal]))[0].metBy).toBeNull();
  });
});

describe("a goal in another form", () => {
  it.each(["Ines | find | key", "⟨Ines, find, key⟩", "<ines, FIND, key>", "(Ines, finds, the key)", "Ines|found|key"])(
    "is the triple %s",
    async (goal) => {
      expect([await meets("Ines found the key.", goal), await meets("Ines lost the key.", goal)]).toEqual([
        true,
        false,
      ]);
    },
  );

  it.each([
    ["hen | lay | egg", "hen lays egg"],
    ["Ana | wound | Tom", "Ana wounds Tom"],
    ["Ana | saw | plank", "Ana saws plank"],
    ["Tom must not fell the oak.", "Tom fells the oak."],
  ])("keeps the verb of %s, which is spelt like the past of another", (goal, deed) => {
    expect(parseGoal(goal).deed).toBe(deed);
  });

  it.each([
    "Ines must not find the key.",
    "Ines mustn’t find the key",
    "Never: Ines finds the key.",
    "never: Ines | find | key",
  ])("forbids with %s", async (goal) => {
    expect(await stateOf("Ines hoped to find the key.", goal)).toMatchObject({ metBy: null, brokenBy: null });
    expect(await stateOf("Ines found the key.", goal)).toMatchObject({ metBy: null, brokenBy: { start: 0 } });
    const marks = async (text) => (await engine("story.read", text, [goal])).goal[0].met;
    expect([await marks("It rained."), await marks("Ines found the key.")]).toEqual([true, false]);
  });
});

describe("nearness", async () => {
  const [reader, mirror] = [await loadReader(), await openMirror()];

  it("counts the goal's facts that are stated (equation 3), and weighs in inferences (equations 2 and 4)", async () => {
    const start = unstarted(await readGoal(reader, "goal", "Ana gives Tom a key."));
    const after = async (text) => [await advance({ mirror, aliases: new Map() }, start, await reader.read(text))];
    const overlaps = await Promise.all(["Ana slept.", "Ana gave Tom a hat.", "Ana gave Tom a key."].map(after));
    expect(overlaps.map(statedOverlap)).toEqual([0, 0.5, 1]);
    expect(nearness(overlaps[1], new Set(["a"]), new Set("abcd"), 0.2)).toBeCloseTo(0.8 * 0.5 + 0.2 * 0.25);
  });

  it("finds a thing nearer to its kin than to a stranger", async () => {
    const overlap = async (thing) =>
      inferredOverlap(await expanded({ mirror }, [thing], []), await expanded({ mirror }, ["violin"], []));
    expect(await overlap("cello")).toBeGreaterThan(await overlap("turnip"));
  });

  it("steers by a goal's bare words", async () => {
    expect(factOf(await readGoal(reader, "goal", "Ines unlocks the flat with her key."))).toBe(
      "Ines unlock flat with key",
    );
  });
});
