import { createServer } from "node:http";
import { describe, expect, it } from "vitest";
import { seeded } from "../../../../src/main/engine/runtime";
import { serverAuthor } from "../../../../src/main/engine/writer";
import { wordingOf } from "../../../../src/main/engine/writer/passages/brief";
import { repeats, sequelsIn, ticsAfter } from "../../../../src/main/engine/writer/passages/echoes";
import { listening } from "../../../loopback";
import { job } from "../engine";

const author = { room: 2400, isLocal: true, tokensIn: (text) => Math.ceil(text.length / 4) };
const briefOf = (page, rest = {}) => ({ page, earlier: [], narration: {}, forbidden: [], avoided: [], ...rest });

function pageOf(sentences, seed = 1) {
  const random = seeded(seed);
  const sentence = (_, index) =>
    `Boat ${index} came${" slowly".repeat(random() * 12)} in.${random() < 0.2 ? "\n\n" : " "}`;
  return Array.from({ length: sentences }, sentence).join("").trim();
}

describe("the brief", () => {
  it("fills at least 2,000 tokens of its room and no more than all, and ends where the page does", () => {
    const long = "Somebody does something of note. ".repeat(20);
    for (let seed = 0; seed < 30; seed++) {
      const page = pageOf(250 + 97 * seed, seed);
      const many = new Array(seed * 10).fill(long.slice(0, 100));
      const rest = {
        earlier: many,
        forbidden: many,
        avoided: many,
        people: long.repeat(seed),
        following: long.repeat(seed),
      };
      const { told, lead } = wordingOf(author, briefOf(page, rest));
      const tokens = author.tokensIn(told + lead);
      expect([tokens >= 2000, tokens <= author.room, page.endsWith(lead), /^Boat/.test(lead)]).toEqual([
        true,
        true,
        true,
        true,
      ]);
    }
  });

  it("seldom changes as the page grows, so that a model need not read it again", () => {
    const requests = Array.from({ length: 50 }, (_, more) => wordingOf(author, briefOf(pageOf(500 + more))).told);
    expect(new Set(requests.map((request) => request.slice(0, 1000))).size).toBeLessThan(6);
  });

  it("gives a short page whole as the start of a local writer's answer, and in the request to a server", () => {
    expect(wordingOf(author, briefOf("It rained.")).lead).toBe("It rained.");
    expect(wordingOf({ ...author, isLocal: false }, briefOf("It rained.")).told).toContain("It rained.");
  });

  it.each([
    [{}, 3396],
    [{ meta: { n_ctx: 2048 } }, 1348],
    [{ max_model_len: 8192 }, 7492],
    [{ context_length: 1e6 }, 12_000],
  ])("has room by what a server lists: %j", async (listed, room) => {
    const body = JSON.stringify({ data: [{ id: "quill", ...listed }] });
    const address = await listening(createServer((_, response) => response.end(body)));
    expect((await serverAuthor({ address }, job().signal)).room).toBe(room);
  });
});

it("bars the word that would make an answer a copy of the page, or of itself", () => {
  const barredAfter = sequelsIn("Nobody on Tallow Street had heard a thing.");
  expect(barredAfter("But nobody on Tallow Street")).toEqual(["had"]);
  expect(barredAfter("It was a long day, and it was a long")).toEqual(["day"]);
  expect(barredAfter("She went down Tallow Street")).toEqual([]);
  expect(repeats("Nobody on Tallow Street had slept.", "Nobody on Tallow Street had heard.")).toBe(false);
});

it("allows one “, her heart pounding”, and not a second soon after", () => {
  expect(ticsAfter("She ran,")).toEqual([]);
  expect(ticsAfter("She ran, her heart pounding. She stopped,")).toContain("her");
});
