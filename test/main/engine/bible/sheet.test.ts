import { describe, expect, it } from "vitest";
import { MOST_LINES } from "../../../../src/main/engine/bible/sheet/choosing";
import { canFetchModels } from "../../../models";
import { scratchFolder } from "../../../scratch";
import { job, testEngine } from "../engine";

const engine = testEngine();

async function sheetOf(name, scenes, rest = {}, asked = engine, report = () => {}) {
  const { id } = (await asked("story.bible", scenes, [], rest)).cast.find((member) => member.name === name);
  return (await asked("story.sheets", scenes, [], { ...rest, ids: [id] }, job(report)))[0];
}
const linesOf = async (...asked) => (await sheetOf(...asked)).lines.map(({ field, text }) => `${field}: ${text}`);
const entry = (name, rest = {}) => ({ id: name, name, kind: "character", ...rest });

describe.runIf(canFetchModels)("a sheet", () => {
  it.each([
    ["Ines, a retired harbour pilot, opened the door.", "role: Is a retired harbour pilot"],
    ["Ines laughed. She was forty-one.", "age: Is forty-one"],
    ["Ines sat down. Her eyes were large and green.", "looks: Has large, green eyes"],
    ["Ines was a small woman with a crooked nose.", "looks: Has a crooked nose"],
    ["“I was born in Porto,” said Ines.", "origin: Was born in Porto"],
    ["Ines was born in Porto.", "origin: Was born in Porto"],
    ["Ines had never learned to swim.", "skills: Has never learned to swim"],
    ["Ines lived above the bakery.", "home: Lives above the bakery"],
    ["Ines sighed. Her father was a fisherman.", "family: Her father was a fisherman"],
    ["Ines spoke four languages.", "skills: Speaks four languages"],
    ["Ines oiled her old hunting rifle.", "belongings: Has an old hunting rifle"],
    ["Ines had always wanted to be a surgeon.", "wants: Has always wanted to be a surgeon"],
    ["Ines died of fever.", "fate: Dies of fever"],
  ])("reads “%s” as “%s”", async (text, line) => {
    expect(await linesOf("Ines", text)).toContain(line);
  });

  it.each([
    "Ines was tired. She put her hand in her pocket, shook her head and drank two cups of coffee.",
    "Ines slept. “Is Ines a doctor?” asked Bento.",
    "If Ines had been a doctor, she would have known.",
  ])("holds nothing from “%s”", async (text) => {
    expect(await linesOf("Ines", text)).toEqual([]);
  });

  it("says who claims a line, and gives it as a sentence with its evidence", async () => {
    expect((await sheetOf("Ines", "Ines slept. “Ines is a doctor,” said Bento.")).lines).toMatchObject([
      { claim: "Ines is a doctor.", claimedBy: "Bento", evidence: { text: "“Ines is a doctor,” said Bento." } },
    ]);
  });

  it("gives one line to what one sentence tells of one field", async () => {
    expect(await linesOf("Ines", "Ines had red hair, a hooked nose and a square jaw.")).toEqual([
      expect.stringMatching(/^looks: Has (?=.*red hair)(?=.*a hooked nose)(?=.*a square jaw)/),
    ]);
  });

  it("holds what is said of someone before they are named", async () => {
    const text = `A stout man with a grey beard stood at the gate. He had one blue eye and a crooked nose. The rain had
      stopped. “Good evening,” said the stout man. “People call me Bento Maro.” Bento Maro opened the gate.`;
    expect((await linesOf("Bento Maro", text)).join()).toContain("grey beard");
  });

  it("does not hold what is said of a stranger who is only nearby", async () => {
    const text = `Kerr got down at the station. A thin porter with a bald head and a long red nose was sweeping the
      platform. He had yellow teeth. Kerr walked on into the town.`;
    expect(await linesOf("Kerr", text)).toEqual([]);
  });

  it("tells a tie once, however the book words it", async () => {
    const text = "Ines was Bento’s wife. Bento was Ines’s husband. Ines was Bento’s young wife.";
    expect((await linesOf("Ines", text)).filter((line) => line.includes("Bento"))).toHaveLength(1);
  });

  it("does not say that the coroner is a coroner", async () => {
    const text = "The coroner rose. The coroner had a grey beard. The coroner sat down. The coroner spoke.";
    expect(await linesOf("coroner", text)).toEqual(["looks: Has a grey beard"]);
  });

  it("is made for a place too", async () => {
    const text = "They rode to Lisbon. Lisbon was a busy port, and Lisbon had seven steep hills.";
    expect(await linesOf("Lisbon", text)).toContain("role: Is a busy port");
  });

  it("fills line by line, says each thing once, and holds only what is known so far", async () => {
    const text = "Ines had red hair. Ines combed her red hair. Ines was a surveyor.";
    const counts = [];
    await sheetOf("Ines", text, {}, engine, ({ soFar }) => counts.push(soFar.lines.length));
    expect(counts).toEqual([1, 2]);
    expect(await linesOf("Ines", text, { at: 1 })).toEqual(["looks: Has red hair"]);
  });

  it("loses a struck line wherever it is told, and offers it back", async () => {
    const text = "Ines had red hair. Ines combed her red hair.";
    const [{ strikes }] = (await sheetOf("Ines", text)).lines;
    const rest = { bible: [entry("Ines", { strikes })] };
    expect(await sheetOf("Ines", text, rest)).toMatchObject({ lines: [], struck: [{ text: "Has red hair" }] });
    const [{ facts }] = await engine("story.pages", text, [], { ...rest, ids: ["Ines"] });
    expect(facts.filter(({ kind, struck }) => kind === "looks" && !struck)).toEqual([]);
  });

  it("honours a strike of the typed fact", async () => {
    const text = "Ines had green eyes.";
    const strikes = [{ sceneId: "0", start: 0, text, word: "green" }];
    expect(await linesOf("Ines", text, { bible: [entry("Ines", { strikes })] })).toEqual([]);
  });

  it("gives a field to a fact of the writer's that names none", async () => {
    const facts = [
      { id: "a", text: "Has a scar on her chin." },
      { id: "b", text: "Leo", field: "Star sign" },
    ];
    expect((await sheetOf("Ines", "Ines slept.", { bible: [entry("Ines", { facts })] })).ownFields).toEqual({
      a: "looks",
    });
  });

  it("links kin both ways, through the book and the writer's facts", async () => {
    const text = "Bento yawned. He was old. Ines was Bento’s daughter. Odile was Bento’s wife. Tomas waved.";
    const rest = { bible: [entry("Tomas", { facts: [{ id: "a", text: "Is Ines’s son." }] })] };
    expect(await linesOf("Bento", text)).toContain("family: Has a daughter, Ines");
    const { people } = (await sheetOf("Ines", text, rest)).family;
    expect(people.map(({ name, generation, relation }) => [name, generation, relation])).toEqual([
      ["Ines", 0, null],
      ["Tomas", 1, "Ines’s son"],
      ["Bento", -1, "Ines’s father"],
      ["Odile", -1, "Bento’s wife"],
    ]);
  });
});

describe("with no model downloaded", () => {
  const bare = () => testEngine(scratchFolder());

  it("a sheet holds the surest lines, and says that they are not judged", async () => {
    expect(await sheetOf("Ines", "Ines was tired. Ines had green eyes.", {}, bare())).toMatchObject({
      lines: [{ text: "Has green eyes" }],
      isJudged: false,
    });
  });

  it("a sheet stays short however much is told", async () => {
    const trades = "baker pilot nurse lawyer soldier teacher farmer priest sailor clerk".split(" ");
    const looks = "red hair,green eyes,a hooked nose,a square jaw,bushy eyebrows,broad shoulders,olive skin,thin lips";
    const things = "a gold watch,a revolver,a grey mare,a fishing boat,a violin,a deep voice,a long scar,crooked teeth";
    const text = [
      ...trades.map((trade) => `Ines was a ${trade}.`),
      ...`${looks},${things}`.split(",").map((one) => `Ines had ${one}.`),
      "Ines was born in Porto. Ines lived in Leeds. Ines spoke French. Ines was shy. Ines was a widow.",
      "Ines wanted revenge. Ines was forty. Ines never smoked. Ines was stubborn. Ines played the piano.",
    ].join(" ");
    const { length } = await linesOf("Ines", text, {}, bare());
    expect(length).toBeGreaterThan(15);
    expect(length).toBeLessThanOrEqual(MOST_LINES);
  });
});
