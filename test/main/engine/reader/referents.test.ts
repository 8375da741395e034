import { describe, expect, it } from "vitest";
import { WINDOW } from "../../../../src/main/engine/reader/entities/linker";
import { loadReader, testEngine } from "../engine";

const reader = await loadReader();
const lastSubject = async (text) => (await reader.read(text)).last.mentions[0];

describe("who is meant", () => {
  it.each([
    ["Xiomara met Dickon at the gate. He laughed.", "Dickon"],
    ["Dickon met Xiomara at the gate. She laughed.", "Xiomara"],
  ])("goes by the sound of a name that it was not trained on: %s", async (text, name) => {
    expect((await lastSubject(text)).entity.name).toBe(name);
  });

  it("keeps a scene's lead in mind through a long description", async () => {
    const room = "The lamp stood on the table by the window. ".repeat(WINDOW / 2);
    expect((await lastSubject(`Mr. Orlov came in. Mr. Orlov sat down. ${room}He sighed.`)).entity.name).toBe(
      "Mr. Orlov",
    );
  });

  it("does not take a passing animal for the heroine", async () => {
    const text = "Mary stood at the door. A dog barked somewhere. Rain began to fall. She found the key.";
    expect((await lastSubject(text)).entity.name).toBe("Mary");
  });

  it("is less sure between two men than of one", async () => {
    const [alone, beside] = ["Mr. Orlov waited.", "Mr. Orlov waited with Mr. Hale."].map(
      (one) => `${one} He was cold.`,
    );
    expect((await lastSubject(beside)).chance).toBeLessThan((await lastSubject(alone)).chance);
  });
});

it("does not take a pronoun's death for that of someone who talks on", async () => {
  const engine = testEngine();
  async function isDead(afterwards) {
    const text = `Ines sat by the bed. She died in the night.${"\n\n“Good morning,” said Ines.".repeat(afterwards)}`;
    const [{ id }] = (await engine("story.bible", text)).cast;
    const [{ facts }] = await engine("story.pages", text, [], { ids: [id] });
    return facts.some((fact) => fact.text === "Is dead");
  }
  expect([await isDead(0), await isDead(6)]).toEqual([true, false]);
});
