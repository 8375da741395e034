import { once } from "node:events";
import { describe, expect, it } from "vitest";
import { seeded } from "../../../../src/main/engine/runtime";
import { FREE, ServerProposer } from "../../../../src/main/engine/writer";
import { destinationOf, rootOf } from "../../../../src/main/engine/writer/server/address";
import { ServerClient } from "../../../../src/main/engine/writer/server/client";
import { chatServer, event } from "../../../chat-server";
import { job, testEngine } from "../engine";

const story = [{ text: "Ada came home.", startsParagraph: true }];

async function proposerAt(address, rest = {}) {
  const proposer = (await ServerProposer.connect({ address, ...rest }, job().signal))({ note: "", background: "" });
  const propose = async (request = {}, signal = job().signal) =>
    (await proposer.propose([{ story, ...FREE, ...request }], seeded(1), signal))[0];
  return { proposer, propose };
}
const answering = async (answer) => proposerAt((await chatServer(answer)).address);

describe("a server as the proposer", () => {
  it("drafts, while the reader picks the sentence that meets the goal", async () => {
    const offers = ["She hoped to find the key.", "She found the key under the mat.", "It began to rain."];
    const { address, heard } = await chatServer(() => offers[heard.length % 3]);
    const engine = testEngine();
    const draft = await engine("story.draft", "Ada came home.", ["Ada finds the key."], {
      seed: 1,
      server: { address },
    });
    expect(draft).toMatchObject({
      stopped: "goal",
      sentences: [{ text: expect.stringMatching(/^She found the key/) }],
    });
    expect(heard[0]).toMatchObject({
      model: "quill",
      messages: [{ content: expect.stringMatching(/home.*find.*key/s) }],
    });
  });

  it("hangs up after the first sentence, and leaves out a model's thinking", async () => {
    let closed;
    const { propose } = await answering((_, response) => {
      closed = once(response, "close");
      response.write(event({ delta: { content: "<think>Hm. A door.</think>\nShe knocked. Nobody" } }));
    });
    expect(await propose()).toBe("She knocked.");
    await closed;
  });

  it("takes an answer that is not streamed", async () => {
    const { propose } = await answering((_, response) => {
      response.setHeader("content-type", "application/json");
      response.end(JSON.stringify({ choices: [{ message: { content: "She knocked." }, logprobs: null }] }));
    });
    expect(await propose()).toBe("She knocked.");
  });

  it.each([
    ["She took the bus.", " She took the bus."],
    ["the bus.", " She took the bus."],
    ["It was late.", ""],
  ])("finishes the writer's own words, given “%s”", async (answer, expected) => {
    expect(await (await answering(() => answer)).propose({ opening: " She took" })).toBe(expected);
  });

  it("scores a sentence, or its start, by the server's log-probabilities", async () => {
    const content = ["She", " knocked", " twice", "."].map((token, index) => ({ token, logprob: -1 - index }));
    const { proposer, propose } = await answering((_, response) => {
      response.end(event({ delta: { content: "She knocked twice." }, logprobs: { content } }));
    });
    await propose();
    const pairs = ["She knocked.", "It rained."].map((text) => ({ story, next: [{ text }] }));
    expect(await proposer.likelihood(pairs)).toEqual([
      { total: -3, tokens: 2 },
      { total: -2.5, tokens: 1 },
    ]);
  });

  it("hangs up when it is cancelled", async () => {
    const caller = new AbortController();
    let closed;
    const { propose } = await answering((_, response) => ((closed = once(response, "close")), caller.abort()));
    await expect(propose({}, caller.signal)).rejects.toMatchObject({ name: "AbortError" });
    await closed;
  });

  it("gives up on a server that falls silent", async () => {
    const { address } = await chatServer((_, response) => void response.write(event({ delta: { content: "She" } })));
    const asked = new ServerClient(rootOf(address), 0.1).answer({ messages: [{}] }, () => false, job().signal);
    await expect(asked).rejects.toThrow(/said nothing for/);
  });

  it.each([
    [(response) => response.writeHead(404).end('{"error":{"message":"no such model"}}'), /404 \(no such model\)/],
    [(response) => response.writeHead(401).end(), /THROUGHLINE_SERVER_KEY/],
    [(response) => response.writeHead(307, { location: "/v1/elsewhere" }).end(), /answered 307/],
    [(response) => response.end('data: {"error":"out of memory"}\n\n'), /failed \(out of memory\)/],
    [(response) => response.end("data: <html>\n\n"), /does not answer as/],
    [(response) => response.destroy(), /could not be reached/],
    [() => "<think>Let me see", /if it thinks first/],
  ])("names the cause of failure %#", async (answer, message) => {
    await expect((await answering((_, response) => answer(response))).propose()).rejects.toThrow(message);
  });

  it("sends nothing to a model in the cloud until the writer has agreed", async () => {
    const { address, heard } = await chatServer(() => "She knocked.", ["big:120b-cloud"]);
    await expect(proposerAt(address)).rejects.toMatchObject({ code: "leaves-machine" });
    expect(heard).toEqual([]);
    expect(await (await proposerAt(address, { mayLeave: true })).propose()).toBe("She knocked.");
  });

  it.each([
    [" localhost:11434 ", "http://localhost:11434/v1/", null],
    ["HTTP://127.1:1234/v1/chat/completions", "http://127.0.0.1:1234/v1/", null],
    ["http://[::1]:8080/api/v0/", "http://[::1]:8080/api/v0/", null],
    ["https://127.0.0.1.example/", "https://127.0.0.1.example/v1/", "127.0.0.1.example"],
    ["192.0.2.7:8080", "http://192.0.2.7:8080/v1/", "192.0.2.7"],
  ])("reads the address “%s”", (address, root, destination) => {
    expect([rootOf(address).href, destinationOf(rootOf(address))]).toEqual([root, destination]);
  });
});
