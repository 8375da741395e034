import { expect, it } from "vitest";
import { testEngine } from "../engine";

const engine = testEngine();

async function linksIn(text, rest = {}) {
  const { nodes, links } = await engine("story.graph", text, [], rest);
  const name = (id) => nodes.find((node) => node.id === id).name;
  return links.map(({ from, label, to, kind }) => ({ kind, text: `${name(from)} ${label} ${name(to)}`, to: name(to) }));
}

it("shows a page's ties before any thing, though they only talk", async () => {
  const text = "Ada lifted the lamp. Ada lit the lamp. Ada dropped the lamp.\n\n“Come in, Tom,” said Ada.";
  expect((await linksIn(text, { centre: "name:ada" })).slice(0, 2).map(({ to }) => to)).toEqual(["Tom", "lamp"]);
});

it("has no node for someone who only passes", async () => {
  const links = await linksIn("Ada thanked Tom. Ada passed a delicate youth.");
  expect(links.map(({ text }) => text)).toEqual(["Ada thank Tom"]);
});

it("infers in a long story only what the story has", async () => {
  const inferredIn = async (text) =>
    (await linksIn(`${"It rained. ".repeat(400)}${text}`)).filter(({ kind }) => kind === "inferred");
  expect(await inferredIn("Ada drove the car.")).toEqual([]);
  expect(await inferredIn("Ada lit the candle. The wick was damp.")).toMatchObject([{ to: "wick" }]);
  expect(await inferredIn("Ada lit the candle. It rained. It rained. The wick was damp.")).toEqual([]);
});

it("centres on someone who has no link", async () => {
  const text = "Ada thanked Tom. The anvil rusted.";
  expect((await engine("story.graph", text, [], { centre: "anvil" })).centre).toBe("anvil");
});

it("gives the passages that two share, in reading order", async () => {
  const scenes = [
    `Ada met Tom. Tom kissed Ada. ${"It rained. ".repeat(4)}Ada thanked Bo.`,
    "“Go home, Ada,” said Tom.",
  ];
  const passages = await engine("story.between", scenes, [], { ids: ["name:tom", "name:ada"] });
  expect(passages.map(({ text }) => text)).toEqual(["Ada met Tom. Tom kissed Ada.", scenes[1]]);
});
