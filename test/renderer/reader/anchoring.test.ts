import path from "node:path";
import { expect, it } from "vitest";
import { readBookFile } from "../../../src/main/services/story-file";
import { setAsideAnchored, strikesAnchored } from "../../../src/renderer/reader/anchoring";
import { withEntries } from "../../../src/shared/book";
import { testEngine } from "../../main/engine/engine";

const engine = testEngine();
const opened = () => readBookFile(path.join(__dirname, "../../fixtures/format-2-corrections"));

it("ties the strikes of an earlier release to their sentences, and loses none", async () => {
  const { scenes, bible: old } = await opened();
  const changesTo = async (bible) =>
    strikesAnchored({ bibleEntries: bible }, await engine("story.bible", scenes, [], { bible }));
  async function struckIn(told, bible) {
    const [{ facts }] = await engine("story.pages", told, [], { bible, ids: ["ana"] });
    return facts.filter(({ struck }) => struck).map(({ text }) => text);
  }
  expect(await struckIn(scenes, old)).toEqual(["Is Tom’s sister", "Climbs the lighthouse"]);

  const bible = withEntries(old, (await changesTo(old)).entries);
  expect(bible).toMatchObject([
    { strikes: [{ word: "sister" }, { text: "Ana climbed the lighthouse." }], struck: ["trade|smith|"] },
  ]);
  expect(await changesTo(bible)).toBeUndefined();
  const edited = scenes.map((scene) => ({ ...scene, text: scene.text.replace("lighthouse", "old lighthouse") }));
  expect(await struckIn(edited, bible)).toEqual(["Is Tom’s sister", "Climbs the old lighthouse"]);
});

it("ties what an earlier release set aside to the finding that it showed", async () => {
  const { scenes, bible, setAside: old } = await opened();
  const check = async (setAside) => (await engine("story.check", scenes, [], { bible, setAside })).findings;
  const { setAside } = setAsideAnchored({ setAside: old }, await check(old));

  expect(setAside).toMatchObject([{ ...old[0], place: { text: "Ana shut her brown eyes." } }]);
  expect(await check(setAside)).toMatchObject([{ setAside: { note: "A spell." } }, { setAside: null }]);
  expect(setAsideAnchored({ setAside }, await check(setAside))).toBeUndefined();
});
