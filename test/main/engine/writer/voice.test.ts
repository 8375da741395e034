import { describe, expect, it } from "vitest";
import { prepare } from "../../../../src/main/engine/handlers/preparing";
import { Resources } from "../../../../src/main/engine/resources";
import { engineCalls } from "../../../../src/shared/calls/engine";
import { canFetchModels, SHIPPED, TEST_HOME } from "../../../models";
import { job } from "../engine";

const PAST = { text: "Mary stood at the door. She knocked twice." };
const PRESENT = { text: "I stand at the door. I knock twice." };
const viewpoint = { person: "first", tense: "present" };

describe.skipIf(!canFetchModels)("the writer's voice (needs the hub)", () => {
  const resources = new Resources(TEST_HOME, SHIPPED);

  it.each([
    ["the page", [PAST], "past", false],
    ["the Scene panel over the page", [{ ...PAST, viewpoint }], "present", true],
    ["this scene and not the one before", [PAST, PAST, PRESENT], "present", true],
    ["the scene before, until there is narration", [PRESENT, { text: "“Who is it?”" }], "present", true],
    ["the Scene panel of an empty scene", [PAST, { text: "", viewpoint }], "present", true],
  ])("follows %s", async (_, given, tense, firstPerson) => {
    const scenes = given.map((scene, place) => ({ id: String(place), ...scene }));
    const input = engineCalls["story.draft"].input.parse({ scenes, goals: [], seed: 1, inference: [] });
    expect((await prepare(resources, input, job().signal)).setting.voice).toMatchObject({ tense, firstPerson });
  });
});
