import { describe, expect, it } from "vitest";
import { waiting } from "../../../../src/main/engine/models";
import { Resources } from "../../../../src/main/engine/resources";
import { rewrite } from "../../../../src/main/engine/writer";
import { canFetchModels, SHIPPED, TEST_HOME } from "../../../models";
import { scratchFolder } from "../../../scratch";
import { job, testEngine } from "../engine";
import { offering, textsOf } from "./offering";

const OPENING = "Mary stood at the door of the empty house.";

describe.skipIf(!canFetchModels)("a rewrite (needs the hub)", () => {
  const judge = new Resources(TEST_HOME, SHIPPED).models.judge(waiting(job().signal));
  async function retold(text, length, offered) {
    const { setting, line } = await offering(offered, OPENING, []);
    const passage = [{ text, startsParagraph: false }];
    return textsOf(await rewrite(setting, line, { passage, length, judge }, () => {}));
  }

  it.each([
    ["She seldom told the truth.", "She told the truth."],
    ["She met her former husband.", "She met her husband."],
    ["She paid with a fake coin.", "She paid with a coin."],
    ["She did not open the door.", "She did open the door."],
    ["She gave Tom two keys and left.", "She gave Tom two keys."],
  ])("never shortens “%s” to “%s”", async (text, changed) => {
    expect(await retold(text, "shorter", [changed])).toEqual([text]);
  });

  it("takes a shorter telling that says the same", async () => {
    const [text, same] = ["She went ahead and opened the door.", "She opened the door."];
    expect(await retold(text, "shorter", [same])).toEqual([same]);
  });

  it("takes a longer telling only if it loses nothing and contradicts nothing", async () => {
    const [text, same] = ["She gave Tom two keys and left.", "She gave two keys to Tom, and then she left."];
    const others = ["She gave Tom three keys and left at once.", "She nearly gave Tom two keys and left at once."];
    expect(await retold(text, "longer", [...others, same])).toEqual([same]);
    expect(await retold(text, "longer", others)).toEqual([text]);
  });

  it("leaves speech alone", async () => {
    const said = "“I really do want the key,” she said.";
    expect(await retold(said, "shorter", ["“I want the key,” she said."])).toEqual([said]);
  });
});

it("says that rewriting needs the judge", async () => {
  const asked = { seed: 1, passage: "She seldom told the truth.", length: "shorter" };
  await expect(testEngine(scratchFolder())("story.rewrite", OPENING, [], asked)).rejects.toMatchObject({
    code: "model-missing",
    message: expect.stringMatching(/needs the judge/),
  });
});
