import { describe, expect, it, onTestFinished, vi } from "vitest";
import { ModelProposer } from "../../../../src/main/engine/writer";
import { chatServer } from "../../../chat-server";
import { canFetchModels } from "../../../models";
import { testEngine } from "../engine";

const BOOK = [
  "Ada lived on the island with her brother Tom. Silas died that winter.",
  "Ada wrote to the bank, and waited. Tom mended the nets.",
  "Ada walked down to the quay. The ferry lay at its rope.",
];
const WILL = { kind: "secret", name: "The forged will", note: "Tom forged the will." };
const DEBT = { kind: "thread", name: "The debt to the bank", note: "" };

const WAYS = {
  "at a price": "1. Ada sells the ferry, feeling free at last.\n2. She pays the debt to the bank.",
  "go against": "Here is the plan:\n\n- **The bank calls in the debt.**\n- Ada leaves the island for ever.",
  "comes to light": "Tom confesses that he forged the will. Ada forgives Tom.",
};

const engine = testEngine();

describe.skipIf(!canFetchModels)("with a server (needs the hub)", () => {
  async function asked(name, answer, scenes = BOOK, goals = [], wishes = {}) {
    const { address, heard, server } = await chatServer(answer);
    onTestFinished(() => void server.close());
    const result = await engine(name, scenes, goals, { seed: 1, server: { address }, ...wishes });
    return { result, requests: heard.map(({ messages }) => messages[0].content) };
  }
  const planner = (ways) => (request) =>
    request.includes("still undecided")
      ? "1. Will Ada leave the island?\nThat is all."
      : (Object.entries(ways).find(([words]) => request.includes(words))?.[1] ?? "No.");

  it("gives three ways for a book to come out, and names only what each pays off", async () => {
    const scenes = BOOK.with(1, { text: BOOK[1], synopsis: "The bank threatens the ferry." });
    const { result, requests } = await asked("endings.resolve", planner(WAYS), scenes, ["Ada sells the ferry."], {
      threads: [WILL, DEBT],
    });
    const paid = Object.fromEntries(result.resolutions.map((one) => [one.text, one.paysOff.map(({ name }) => name)]));
    expect(paid).toEqual({
      "Ada sells the ferry. She pays the debt to the bank.": ["Ada sells the ferry.", DEBT.name],
      "The bank calls in the debt. Ada leaves the island for ever.": [DEBT.name],
      "Tom confesses that he forged the will. Ada forgives Tom.": [WILL.name],
    });
    expect(result.resolutions[0].goals).toEqual(["Ada sells the ferry.", "Ada pays the debt to the bank."]);
    expect(requests[0]).toContain("The bank threatens the ferry.");
  });

  it("asks what is undecided where the writer has marked little", async () => {
    const { result } = await asked("endings.resolve", planner(WAYS), BOOK, [], { threads: [WILL, DEBT], count: 2 });
    const question = { kind: "question", name: "Will Ada leave the island?" };
    expect(result.looseEnds.at(-1)).toEqual(question);
    expect(result.resolutions.find(({ text }) => text.includes("island")).paysOff).toContainEqual(question);

    const toms = planner({ ...WAYS, "go against": "The bank calls in the debt. Tom leaves the island for ever." });
    const { result: other } = await asked("endings.resolve", toms, BOOK, [], { threads: [WILL, DEBT], count: 2 });
    expect(other.resolutions.find(({ text }) => text.includes("island")).paysOff).not.toContainEqual(question);
  });

  it.each([
    ["raises the dead", "Silas opens the door. Silas pays the debt to the bank.", []],
    ["brings in a stranger", "Ada pays the debt to the bank. Ada marries Humphrey.", []],
    ["does what must not happen", WAYS["at a price"], ["Ada must not sell the ferry."]],
  ])("offers none that %s", async (_, plan, goals) => {
    const answer = planner({ ...WAYS, "at a price": plan });
    const { result } = await asked("endings.resolve", answer, BOOK, goals, { threads: [DEBT], count: 2 });
    expect(result.resolutions.map(({ text }) => text)).toEqual([expect.stringMatching(/^The bank calls/)]);
  });

  it("closes a scene with paragraphs, and with none that contradicts a distant scene", async () => {
    const paragraphs = [
      "Ada untied the rope. She pushed the ferry off, and watched it go.",
      "Silas opened the door of the shed. He waved to her.",
      "The tide turned under the boards. Ada went home for her supper.",
    ];
    let turn = 0;
    const answer = () => paragraphs[turn++ % paragraphs.length];
    const { result, requests } = await asked("endings.propose", answer, BOOK, [], { lastAlone: true, mood: "sad" });
    expect(result.map(({ text }) => text).sort()).toEqual([paragraphs[0], paragraphs[2]]);
    expect(requests[0]).toMatch(/last paragraph.*ends in loss/s);
  });
});

it.skipIf(!canFetchModels)("steers a small writer to a loose end, and then to the mood (needs the hub)", async () => {
  const steered = { sell: "Ada sold the ferry.", "miss|weep|never|mourn": "Ada wept on the quay." };
  const propose = vi.spyOn(ModelProposer.prototype, "propose");
  propose.mockImplementation(async (asks) =>
    asks.map(({ steer }) => Object.entries(steered).find(([words]) => steer.fact.match(words))?.[1] ?? ""),
  );
  onTestFinished(() => propose.mockRestore());
  const wishes = { seed: 1, count: 1, mood: "sad" };
  const { resolutions } = await engine("endings.resolve", BOOK, ["Ada sells the ferry."], wishes);
  expect(resolutions).toMatchObject([{ goals: Object.values(steered) }]);
  expect(resolutions[0].paysOff).toContainEqual({ kind: "goal", name: "Ada sells the ferry." });
});
