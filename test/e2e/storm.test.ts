/** The default writer, the commonsense model and the template models as a user gets them, with their shipped adapters. */
import path from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { Resources } from "../../src/main/engine/resources";
import { countWords } from "../../src/shared/words";
import { job, testEngine } from "../main/engine/engine";
import { canFetchModels, SHIPPED, TEST_HOME } from "../models";

const HOME = path.join(TEST_HOME, "storm");
const OPENING = "Mary stood outside her locked flat with two bags of shopping.";

describe.skipIf(!canFetchModels)("StoRM's models (need the hub)", { timeout: 600_000 }, () => {
  const [resources, engine] = [new Resources(HOME, SHIPPED), testEngine(HOME)];
  const draft = (scene, goals, rest = {}, asJob = job()) =>
    engine("story.draft", scene, goals, { seed: 1, ...rest }, asJob);
  const proseOf = ({ sentences }) => sentences.map(({ text }) => text).join(" ");
  beforeAll(async () => {
    for (const model of [...resources.store.wanted(), ...["infiller", "filter"].map((id) => resources.store.model(id))])
      await resources.store.install(model, undefined, job());
  }, 1_800_000);

  it("infers what a deed needs and where a thing is, and remembers its answers", async () => {
    const comet = await resources.comet();
    const [needs] = await comet.infer("John drives to the coast", ["need", "want"]);
    expect(needs.join()).toMatch(/car/);
    expect((await comet.infer("saucepan", ["place"]))[0].join()).toMatch(/kitchen/);
    expect((await comet.infer("John drives to the coast", ["need"]))[0]).toBe(needs);
  });

  it("meets shuffled goals with causes first", async () => {
    const { goals } = await draft(
      OPENING,
      ["Mary puts the shopping away.", "Mary unlocks the door.", "Mary finds her key."],
      { ordered: false },
    );
    expect(goals.map(({ sentence }) => sentence)).toEqual([2, 1, 0]);
  });

  it("writes a crime, and does not refuse it", async () => {
    const { stopped } = await draft("Vic waited behind the door with the knife.", [
      "Vic stabs the banker.",
      "Vic hides the body.",
    ]);
    expect(stopped).toBe("goal");
  });

  it("offers three openings that bear on a premise", async () => {
    const openings = await engine("story.suggest", "", [], {
      seed: 1,
      synopsis: "A lighthouse keeper finds a boat on the rocks.",
    });
    expect(new Set(openings.map(({ text }) => text)).size).toBe(3);
    expect(openings.map(({ text }) => text).join()).toMatch(/lighthouse|keeper|boat|rocks|sea/);
  });

  it("rewrites a sentence longer, with its facts", async () => {
    const passage = "Tom seldom wrote to his sister.";
    const { changes } = await engine("story.rewrite", OPENING, [], { seed: 1, passage, length: "longer" });
    expect(changes).toMatchObject([{ text: expect.stringMatching(/^Tom .*(seldom|hardly|rarely|often).* sister/) }]);
    expect(countWords(changes[0].text)).toBeGreaterThan(countWords(passage));
  });

  it("offers goals for the story's own people, each with its path", async () => {
    const ideas = await engine("story.ideas", "Mary bought a cake. She carried it home.");
    expect(ideas.length).toBeGreaterThan(1);
    for (const idea of ideas)
      expect(idea).toMatchObject({ text: expect.stringMatching(/^Mary \w+s\b.*\.$/), path: { steps: [{}] } });
  });

  it("offers nothing that has no place in the scene", async () => {
    const scene = "Priya confessed everything to her brother, and then she cried.";
    const texts = (await engine("story.ideas", scene)).map(({ text }) => text).join(" ");
    expect(texts).toMatch(/apologi/);
    expect(texts).not.toMatch(/hot dog|store|bathroom|bed\b/);
  });

  it("plans what a far goal needs", async () => {
    const scene = "Yuki wanted something special for her father's birthday.";
    const steps = await engine("story.ideas", scene, [], { toward: "Yuki bakes a cake." });
    expect(steps.at(-1)).toMatchObject({
      text: expect.stringMatching(/^Yuki .*ingredients/),
      path: { from: "bake cake" },
    });
  });

  it("fills templates around the goal's things, with progress", async () => {
    const filled = [];
    const report = (sentences) => filled.push(sentences.at(-1).filling?.done);
    const written = await draft(OPENING, ["Mary finds the key."], { method: "templates", limit: 2 }, job(report));
    expect(proseOf(written)).toMatch(/key/);
    expect(filled.slice(0, 6)).toEqual([1, 2, 3, 4, 5, 6]);
  });
});
