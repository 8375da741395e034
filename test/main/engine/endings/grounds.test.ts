import { expect, it } from "vitest";
import { readBook } from "../../../../src/main/engine/handlers/book";
import { asker, contextOf, looseIn } from "../../../../src/main/engine/endings";
import { offered } from "../../../../src/main/engine/endings/ranking";
import { Resources } from "../../../../src/main/engine/resources";
import { seeded } from "../../../../src/main/engine/runtime";
import { SHIPPED, TEST_HOME } from "../../../models";
import { job } from "../engine";

const resources = new Resources(TEST_HOME, SHIPPED);
const bookOf = (text) => readBook(resources, { scenes: [{ id: "scene", text }] }, job());
const sentencesOf = async (text) => (await bookOf(text)).scenes[0].sentences;

it("shows the models what the story leans on, by name, and then its end", async () => {
  const walk = Array.from({ length: 30 }, (_, step) => `The path passed milestone ${step + 1} of the valley.`);
  const sentences = await sentencesOf(`Ada woke. She had to carry the medicine to the farm. ${walk.join(" ")}`);
  const tree = sentences.map((_, at) =>
    at === 1 ? { parent: null, relation: "root" } : { parent: 1, relation: "detail" },
  );
  const { story, premise } = contextOf(sentences, tree, [], false);
  expect(story.map(({ text }) => text)).toContain("Ada had to carry the medicine to the farm.");
  expect(story.at(-1).text).toBe(walk.at(-1));
  expect(story.length).toBeLessThan(12);
  expect(premise.parents).toEqual([null, 0, 0, 0]);
  expect(contextOf(sentences, tree, [sentences[9]], true).story[0].text).toBe(walk[7]);
});

it("aims at a thing that is lost, and knows an ending that finds it", async () => {
  const book = await bookOf("Ada lost her key on the beach. She walked home.");
  const [thread] = looseIn(book, book.scenes);
  expect(thread).toMatchObject({ kind: "lost", fact: "Ada find key" });
  async function closes(text) {
    const world = await (await resources.reader()).readOn(book.scenes[0].world, text);
    return thread.isClosedBy(world, [world.last]);
  }
  expect(await closes("At last Ada found the key.")).toBe(true);
  expect(await closes("Ada never found the key.")).toBe(false);
});

it("steers toward what a sentence wants, or only toward what the writer asks for", async () => {
  const sentences = await sentencesOf("Ada wanted to sell the boat. She waited.");
  function factsFor(demanded) {
    const ask = asker(sentences, { demanded, open: [], anchors: [sentences[0]], mood: undefined }, seeded(1));
    return Array.from({ length: 6 }, () => ask().steer.fact);
  }
  expect(factsFor(undefined)).toContain("Ada sell boat");
  expect(new Set(factsFor({ fact: "boat sink" }))).toEqual(new Set(["boat sink"]));
});

it("offers no two endings in which the same thing happens, and none that has been seen", async () => {
  const texts = [
    "Ada sold the boat.",
    "In the end she sold it to Tom.",
    "The boat sank.",
    "Ada rowed home.",
    "By morning she had sold it. She opened a shop in the town.",
  ];
  const merits = (fit) => ({ fit, closure: 0, offVoice: 0, retold: 0, leaning: 0, strays: 0, settled: 0, asAsked: 0 });
  const pool = [];
  for (const [at, text] of texts.entries())
    pool.push({ text, sentences: await sentencesOf(text), merits: merits(-at) });
  const seen = [await sentencesOf("That night the boat sank.")];
  expect(offered(pool.toReversed(), seen, 4).map(({ text }) => text)).toEqual([texts[0], texts[3]]);
});
