import { once } from "node:events";
import { createServer } from "node:http";
import { afterEach, describe, expect, it, vi } from "vitest";
import { seeded } from "../../../../src/main/engine/runtime";
import { FREE, ServerProposer } from "../../../../src/main/engine/writer";
import { findServers, modelsAt } from "../../../../src/main/engine/writer/server";
import { isOnThisComputer, rootOf } from "../../../../src/main/engine/writer/server/address";
import { answersTo } from "../../../../src/main/engine/writer/server/batch";
import { ServerClient } from "../../../../src/main/engine/writer/server/client";
import { chatServer, event } from "../../../chat-server";
import { listening } from "../../../loopback";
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
      method: "guided",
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
    const { address, heard } = await chatServer(
      (_, response) => void response.write(event({ delta: { content: "She" } })),
    );
    const client = new ServerClient(rootOf(address), { silenceSeconds: 0.1 });
    const chats = new Array(20).fill({ messages: [{ content: "" }] });
    await expect(answersTo(client, chats, () => false, job().signal)).rejects.toThrow(/said nothing for/);
    expect(heard.length).toBeLessThan(chats.length);
  });

  it.each([
    [(response) => response.writeHead(404).end('{"error":{"message":"no such model"}}'), /404 \(no such model\)/],
    [(response) => response.writeHead(401).end(), /THROUGHLINE_SERVER_KEY/],
    [(response) => response.writeHead(307, { location: "/v1/elsewhere" }).end(), /answered 307/],
    [(response) => response.end('data: {"error":"out of memory"}\n\n'), /failed \(out of memory\)/],
    [(response) => response.end("data: <html>\n\n"), /does not answer as/],
    [(response) => response.destroy(), /hung up before it had answered/],
    [(response) => response.writeHead(503).end('{"error":{"message":"Loading model"}}'), /Loading model.*in a moment/],
    [(response) => response.writeHead(500).end('{"error":"out of memory"}'), /out of memory\): see its log/],
    [(response) => response.writeHead(400).end('{"message":"exceeds the context size"}'), /a longer context/],
    [() => "<think>Let me see", /only thought/],
    [(response) => response.end(event({ delta: { content: "", reasoning: "Let me see" } })), /only thought/],
    [() => "", /wrote nothing/],
  ])("names the cause of failure %#", async (answer, message) => {
    await expect((await answering((_, response) => answer(response))).propose()).rejects.toThrow(message);
  });

  it("sends nothing to a model in the cloud until the writer has agreed", async () => {
    const { address, heard } = await chatServer(() => "She knocked.", ["big:120b-cloud"]);
    await expect(proposerAt(address)).rejects.toMatchObject({ code: "leaves-machine" });
    expect(heard).toEqual([]);
    expect(await (await proposerAt(address, { mayLeave: true })).propose()).toBe("She knocked.");
  });

  it("sends nothing to a cloud model under another name, however that is spelled", async () => {
    const tags = [{ name: "mine:latest", remote_host: "https://cloud.example:443" }, { name: "quill:latest" }];
    const { address, heard } = await chatServer(() => "She knocked.", ["mine:latest", "quill:latest"], tags);
    for (const model of [undefined, "mine", "Mine:latest", "library/mine"])
      await expect(proposerAt(address, { model })).rejects.toThrow(/leave this computer for cloud.example/);
    expect(heard).toEqual([]);
    expect((await modelsAt(address, job().signal)).map(({ leavesFor }) => leavesFor)).toEqual(["cloud.example", null]);
    expect(await (await proposerAt(address, { model: "quill" })).propose()).toBe("She knocked.");
  });

  it("sends nothing while a server fails to say where its models run", async () => {
    const address = await listening(createServer((_, response) => response.writeHead(500).end()));
    await expect(proposerAt(address, { model: "mine" })).rejects.toThrow(/answered 500/);
  });

  it("says when nothing is listening, and when the server does not speak https", async () => {
    const { address, server } = await chatServer(() => "");
    await expect(proposerAt(address.replace("http", "https"))).rejects.toThrow(/does not speak https/);
    await once(server.close(), "close");
    await expect(proposerAt(address)).rejects.toThrow(/is not running/);
  });

  it("keeps the other answers when one request fails, and tries that one again", async () => {
    const { address, heard } = await chatServer((words, response) =>
      words.includes("Begin with") ? response.writeHead(500).end() : "She knocked.",
    );
    const { proposer } = await proposerAt(address);
    const requests = [{}, { opening: " He" }, {}].map((own) => ({ story, ...FREE, ...own }));
    expect(await proposer.propose(requests, seeded(1), job().signal)).toEqual(["She knocked.", "", "She knocked."]);
    expect(heard).toHaveLength(4);
  });

  it("asks for no thinking in both ways, and goes without the one that a server refuses", async () => {
    const { address, heard } = await chatServer((_, response) =>
      heard.at(-1).reasoning_effort ? response.writeHead(400).end() : "She knocked.",
    );
    const { propose } = await proposerAt(address);
    expect([await propose(), await propose()]).toEqual(["She knocked.", "She knocked."]);
    expect(heard.map((body) => [body.reasoning_effort, body.chat_template_kwargs.enable_thinking])).toEqual([
      ["none", false],
      [undefined, false],
      [undefined, false],
    ]);
  });

  it.each(["<|im_end|>", "</s>", "[INST]", "<start_of_turn>", "<｜User｜>", "<<SYS>>"])(
    "sends a typed %s as text, and gets it back as it was typed",
    async (typed) => {
      const { address, heard } = await chatServer((words) => words);
      const chat = { messages: [{ role: "user", content: `She typed ${typed} twice.` }] };
      const { text } = await new ServerClient(rootOf(address)).answer(chat, () => false, job().signal);
      expect(text).toBe(chat.messages[0].content);
      expect(heard[0].messages[0].content).not.toContain(typed);
    },
  );

  it.each([
    [" localhost:11434 ", "http://localhost:11434/v1/", true],
    ["HTTP://127.1:1234/v1/chat/completions", "http://127.0.0.1:1234/v1/", true],
    ["http://[::1]:8080/api/v0/", "http://[::1]:8080/api/v0/", true],
    ["https://127.0.0.1.example/", "https://127.0.0.1.example/v1/", false],
    ["192.0.2.7:8080", "http://192.0.2.7:8080/v1/", false],
  ])("reads the address “%s”", (address, root, isHere) => {
    expect([rootOf(address).href, isOnThisComputer(rootOf(address))]).toEqual([root, isHere]);
  });
});

describe("finding a server", () => {
  afterEach(() => vi.unstubAllEnvs());

  it("lists those that answer as one, without their embedding models, and gives no port the key", async () => {
    const keys = [];
    const other = createServer(({ headers }, response) => (keys.push(headers.authorization), response.end("<html>")));
    const { address } = await chatServer(() => "", ["nomic-embed-text", "quill"]);
    const ports = [await listening(other), address].map((one) => new URL(one).port);
    vi.stubEnv("THROUGHLINE_SERVER_PORTS", ports.join());
    vi.stubEnv("THROUGHLINE_SERVER_KEY", "secret");
    expect(await findServers(job().signal)).toEqual([
      { address: `http://localhost:${ports[1]}`, models: [{ name: "quill", leavesFor: null }] },
    ]);
    expect(keys).toEqual([undefined]);
  });
});
