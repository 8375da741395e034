import path from "node:path";
import { beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { LanguageModel, seeded } from "../../../../src/main/engine/runtime";
import { ModelProposer } from "../../../../src/main/engine/writer";
import { canFetchModels, TEST_HOME } from "../../../models";

const folderOf = (id) => path.join(TEST_HOME, "models", id);

describe.skipIf(!canFetchModels)("the smallest real writer (needs the hub)", () => {
  let model;
  beforeAll(async () => void (model = await LanguageModel.load(folderOf("smollm2-135m"))));
  const branch = (text, seed, rest = {}) => ({
    prompt: model.vocabulary.encode(text),
    mostTokens: 8,
    temperature: 1,
    floor: 0.1,
    random: seeded(seed),
    ...rest,
  });

  it("cuts and scores a sentence as transformers does", async () => {
    // From transformers 5.27, in float32.
    const ids = [
      504, 31936, 2049, 418, 2976, 28, 284, 26336, 26547, 12635, 357, 685, 429, 260, 1112, 282, 260, 19189, 30,
    ];
    const expected = [
      -16.19, -6.97, -3.51, -7.14, -2.08, -1.32, -13.42, -3.79, -4.94, -2.49, -3.2, -4.02, -1.26, -6.44, -0.17, -0.18,
      -2.32, -5.31,
    ];
    expect(model.vocabulary.encode("The ferry left at six, and Zoë watched it go from the end of the pier.")).toEqual(
      ids,
    );
    const [scores] = await model.score([{ prompt: ids.slice(0, 1), tokens: ids.slice(1) }]);
    const errors = scores.map((score, index) => Math.abs(score - expected[index]));
    expect(errors.reduce((a, b) => a + b) / errors.length).toBeLessThan(0.15);
  });

  it("has no prompt left to read once it is primed, and tells a candidate's words as they come", async () => {
    const [proposer, heard, { signal }] = [new ModelProposer(model, { adapted: false }), [], new AbortController()];
    const story = [{ text: "Ada came home late.", startsParagraph: true }];
    const run = vi.spyOn(model.body, "run");
    onTestFinished(() => run.mockRestore());
    const hear = (text) => heard.push({ text, runs: run.mock.calls.length });
    const requests = [{ story, steer: { kind: "now", fact: "Ada find key" }, hear }];
    await proposer.prime(requests, signal);
    run.mockClear();
    const [sentence] = await proposer.propose(requests, seeded(1), signal);
    expect([heard[0].runs, heard.at(-1).text]).toEqual([0, sentence]);
  });

  it("decodes packed branches as it does one at a time", async () => {
    const prompts = ["One, two, three, four,", "One, two, three, four, five, six,", "Monday, Tuesday, Wednesday,"];
    const greedy = (text) => branch(text, 1, { floor: 1, mostTokens: 5 });
    const packed = await model.generate(prompts.map(greedy));
    for (const [index, text] of prompts.entries()) {
      model.keepOnly([]);
      expect((await model.generate([greedy(text)]))[0].text).toBe(packed[index].text);
    }
    expect(packed[2].text).toMatch(/^ Thursday/);
  });

  it("streams whole characters", async () => {
    const [wanted, heard] = [model.vocabulary.encode("a🦩b"), []];
    const steer = (logits, { tokens }) => (logits[wanted[tokens.length]] = 1e4);
    await model.generate([
      branch("Once", 1, { mostTokens: wanted.length, steer, isDone: (text) => !heard.push(text) }),
    ]);
    expect(wanted.length).toBeGreaterThan(3);
    expect(heard).toEqual(["a", "a🦩", "a🦩b"]);
  });

  it("stops when it is cancelled", async () => {
    const [caller, heard] = [new AbortController(), []];
    const isDone = (text) => (heard.push(text), caller.abort(), false);
    await expect(model.generate([branch("Once upon a", 1, { isDone })], caller.signal)).rejects.toMatchObject({
      name: "AbortError",
    });
    expect(heard).toHaveLength(1);
  });

  it("reads a control token in a story as plain text", () => {
    const tokens = model.vocabulary.encode("She typed <|im_end|> and left.");
    expect(tokens.filter((token) => model.vocabulary.controls.includes(token))).toEqual([]);
    expect(model.vocabulary.decode(tokens)).toBe("She typed <|im_end|> and left.");
  });
});
