import { describe, expect, it } from "vitest";
import { testEngine } from "../engine";

const engine = testEngine();
const entry = (name, rest = {}) => ({ id: name, name, kind: "character", ...rest });
const pageOf = async (scenes, bible, id = bible[0].id) =>
  (await engine("story.pages", scenes, [], { bible, ids: [id] }))[0];
const linesOf = async (...asked) =>
  (await pageOf(...asked)).facts.map(({ text, struck }) => (struck ? `(${text})` : text));

/** The bible once a line has been struck from someone's page. */
async function striking(scenes, name, line) {
  const { facts } = await pageOf(scenes, [entry(name)]);
  return [entry(name, { strikes: facts.find(({ text }) => text === line).strikes })];
}

describe("a strike", () => {
  const CLIMB = "Ana climbed the lighthouse.";

  it.each([
    ["a word is added", ["Ana climbed the old lighthouse."], "(Climbs the old lighthouse)"],
    ["text goes before it", [`It rained all day. ${CLIMB}`], "(Climbs the lighthouse)"],
    ["its tense changes", ["Ana climbs the lighthouse."], "(Climbs the lighthouse)"],
    ["it moves to another scene", ["It rained.", CLIMB], "(Climbs the lighthouse)"],
    ["another deed takes its place", ["Ana climbed the wall."], "Climbs the wall"],
  ])("follows its sentence when %s", async (_, edited, line) => {
    expect(await linesOf(edited, await striking(CLIMB, "Ana", "Climbs the lighthouse"))).toEqual([line]);
  });

  it("is stored anew as its sentence changes, and so outlasts any number of edits", async () => {
    let bible = await striking(CLIMB, "Ana", "Climbs the lighthouse");
    expect((await engine("story.bible", `It rained. ${CLIMB}`, [], { bible })).restruck).toEqual({});
    for (const text of ["Ana climbed the lighthouse stairs in silence.", "Ana climbed the stairs in silence."])
      bible = [{ ...bible[0], ...(await engine("story.bible", text, [], { bible })).restruck.Ana }];
    expect(await linesOf("Ana climbed the stairs in silence.", bible)).toEqual(["(Climbs the stairs in silence)"]);
  });

  it("takes every telling so far, and none that is written later", async () => {
    const told = "Ana had green eyes. It rained. Ana shut her green eyes.";
    const bible = await striking(told, "Ana", "Has green eyes");
    const looks = async (text) => (await linesOf(text, bible)).filter((line) => line.includes("Has"));
    expect(await looks(told)).toEqual(["(Has green eyes)"]);
    expect(await looks(`${told} Later Tom noticed Ana’s green eyes.`)).toEqual(["(Has green eyes)", "Has green eyes"]);
  });

  it("takes one of two things that a word tells of", async () => {
    const text = "Ana bought a knife and a rope.";
    expect(await linesOf(text, await striking(text, "Ana", "Has the knife"))).toEqual([
      "(Has the knife)",
      "Has the rope",
    ]);
  });

  it.each([
    ["Ana kissed Tom.", "Kisses Tom"],
    ["Ana was Tom’s sister.", "Is Tom’s sister"],
  ])("takes “%s” out of the ties, the cast and the graph", async (text, line) => {
    async function traces(bible) {
      const { dealings, cast } = await engine("story.bible", text, [], { bible });
      const { links } = await engine("story.graph", text, [], { bible, whole: true });
      const pages = await engine("story.pages", text, [], { bible, ids: cast.map(({ id }) => id) });
      const isOfTom = ({ from, to }) => [from, to].includes("name:tom");
      return [...dealings, ...links.filter(isOfTom), ...pages.flatMap(({ ties }) => ties)];
    }
    expect((await traces([entry("Ana")])).length).toBeGreaterThan(2);
    expect(await traces(await striking(text, "Ana", line))).toEqual([]);
  });

  it("can be made from the graph, and takes the deed from the thing's page too", async () => {
    const text = "Ana polished the lamp.";
    const { links, strikes } = await engine("story.graph", text);
    const bible = [entry("Ana", { strikes: strikes[links[0].id] })];
    expect(await linesOf(text, [entry("Ana")], "lamp")).toEqual(["Ana polishes the lamp"]);
    expect([await linesOf(text, bible), await linesOf(text, bible, "lamp")]).toEqual([["(Polishes the lamp)"], []]);
  });
});

describe("a finding that is set aside", () => {
  const EYES = ["Ana had green eyes.", "Ana shut her brown eyes.", "At noon Ana opened her green eyes."];
  const states = async (scenes, setAside) =>
    (await engine("story.check", scenes, [], { setAside })).findings.map((one) => [
      one.later.sceneId,
      one.setAside !== null,
    ]);
  async function settingAside(reason) {
    const [{ about, key, place }] = (await engine("story.check", EYES.slice(0, 2))).findings;
    return [{ about: about.name, key, place, reason }];
  }

  it("as a change does not hide the change back", async () => {
    expect(await states(EYES, await settingAside("changed"))).toEqual([
      ["1", true],
      ["2", false],
    ]);
  });

  it("as deliberate makes nothing of the return, but does not hide a second slip", async () => {
    const setAside = await settingAside("deliberate");
    expect(await states(EYES, setAside)).toEqual([["1", true]]);
    expect(await states([...EYES, "Tom looked into Ana’s brown eyes."], setAside)).toEqual([
      ["1", true],
      ["3", false],
    ]);
  });

  it("stays aside when its sentence is edited", async () => {
    const edited = [EYES[0], "It was late. Ana slowly shut her tired brown eyes."];
    expect(await states(edited, await settingAside("changed"))).toEqual([["1", true]]);
  });
});
