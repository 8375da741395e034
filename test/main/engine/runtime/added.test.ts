import { readdirSync, readFileSync, rmSync, truncateSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { loadChatFrame, loadVocabulary, ModelStore } from "../../../../src/main/engine/runtime";
import { listening } from "../../../loopback";
import { SHIPPED } from "../../../models";
import { scratchFolder } from "../../../scratch";
import { job } from "../engine";
import { PIECES, put, tinyWriter } from "./tiny-writer";

const spelled = (tokens) => tokens.map((token) => PIECES[token]).join("|");

const firstShard = (folder) =>
  path.join(
    folder,
    readdirSync(folder).find((name) => name.startsWith("model-"))!,
  );

const newStore = () => new ModelStore(scratchFolder(), SHIPPED);
const add = (store, source) => store.add(source, job().signal);

/** A hub that has the folder as test/own, for those with the token. */
async function hubWith(folder) {
  const [asked, names] = [[], readdirSync(folder)];
  const bytesOf = (name) => readFileSync(path.join(folder, name));
  const routes = {
    "/api/models/test/own": JSON.stringify({ sha: "abc", cardData: { license: "mit" } }),
    "/api/models/test/own/tree/abc": JSON.stringify(names.map((name) => ({ path: name, size: bytesOf(name).length }))),
    ...Object.fromEntries(names.map((name) => [`/test/own/resolve/abc/${name}`, bytesOf(name)])),
  };
  const server = createServer(({ url, headers }, response) => {
    asked.push(url);
    response.writeHead(headers.authorization === "Bearer secret" && routes[url] ? 200 : 401).end(routes[url]);
  });
  vi.stubEnv("HF_ENDPOINT", await listening(server));
  vi.stubEnv("HF_TOKEN", "secret");
  for (const name of ["http_proxy", "HTTP_PROXY"]) vi.stubEnv(name, undefined);
  return asked;
}

afterEach(() => vi.unstubAllEnvs());

describe("a writer from outside the catalogue", () => {
  it("is installed from a folder, stays listed when that has gone, and is forgotten when removed", async () => {
    const [store, folder] = [newStore(), tinyWriter()];
    const model = await add(store, { folder });
    expect(await add(store, { folder })).toEqual(model);
    await store.install(model, undefined, job());
    rmSync(folder, { recursive: true });
    const later = new ModelStore(store.folder, SHIPPED);
    expect((await later.list()).models.at(-1)).toMatchObject({ id: "my-mistral", installed: true, origin: "folder" });
    expect(await later.verify(model, job())).toBe(true);
    await later.remove(model);
    expect(() => store.model("my-mistral")).toThrow(/no model named/);
  });

  it("does not take the place of another with its name", async () => {
    const store = newStore();
    const ids = [(await add(store, { folder: tinyWriter() })).id, (await add(store, { folder: tinyWriter() })).id];
    expect(ids).toEqual(["my-mistral", expect.stringMatching(/^my-mistral-\w+$/)]);
  });

  it("is listed from the hub before any weights are fetched, and then installed", async () => {
    const [store, asked] = [newStore(), await hubWith(tinyWriter())];
    const model = await add(store, { name: "test/own" });
    expect([model.licence, asked.join()]).toEqual(["mit", expect.not.stringMatching(/safetensors/)]);
    await store.install(model, undefined, job());
    expect(store.isInstalled(store.model("TEST/own"))).toBe(true);
  });

  it("says what to do about a gated or misspelt name", async () => {
    await hubWith(tinyWriter());
    await expect(add(newStore(), { name: "test/won" })).rejects.toThrow(/check the name.*HF_TOKEN/);
    await expect(add(newStore(), { name: "../own" })).rejects.toThrow(/name on the hub/);
  });

  it.each([
    [{ model_type: "gemma3" }, /kind “gemma3”/],
    [{ quantization_config: { quant_method: "awq" } }, /awq quantisation/],
    [{ rope_parameters: { rope_type: "yarn" } }, /yarn scaling/],
    [{ hidden_act: "gelu" }, /gelu activation/],
    [{ vocab_size: "many" }, /no good vocab_size/],
  ])("is refused by name for %j", async (changes, message) => {
    await expect(add(newStore(), { folder: tinyWriter(changes) })).rejects.toThrow(message);
  });

  it("is refused if a shard is cut short or missing", async () => {
    const [store, folder] = [newStore(), tinyWriter()];
    truncateSync(firstShard(folder), 5000);
    await expect(store.install(await add(store, { folder }), undefined, job())).rejects.toThrow(/cut short/);
    rmSync(firstShard(folder));
    await expect(add(store, { folder })).rejects.toThrow(/of its \d shards/);
  });

  it("keeps every space of the writer's, and reads none of their words as a control", async () => {
    const { encode, decode } = await loadVocabulary(tinyWriter(), true);
    expect([" a", "a", "<s>"].map((text) => spelled(encode(text)))).toEqual(["▁a", "a", "<|s|>"]);
    expect(decode(encode(" a b"))).toBe(" a b");
  });

  it("is spoken to in its own chat template, or after its first token if it has none", async () => {
    const folder = tinyWriter();
    async function frameWith(settings) {
      put(folder, "tokenizer_config.json", { bos_token: { content: "<s>" }, ...settings });
      const { before, after } = await loadChatFrame(folder, await loadVocabulary(folder, true));
      return [before, after].map(spelled);
    }
    const chat_template = "{{ bos_token }}[INST] {{ messages[0].content }}{% if add_generation_prompt %}b{% endif %}";
    expect(await frameWith({ chat_template })).toEqual(["<s>|[INST]|▁", "b"]);
    const withPersona = `{% if "/system_override" not in messages[0].content %}sss{% endif %}{{ messages[-1].content }}b`;
    expect(await frameWith({ chat_template: withPersona })).toEqual(["", "b"]);
    expect(await frameWith({})).toEqual(["<s>", "<0x0A>|<0x0A>"]);
  });

  it("is shown an earlier answer as its chat template would close it", async () => {
    const folder = tinyWriter();
    const turns = `{% for one in messages %}{{ "[INST]" + one.content + "b" if one.role == "user" else one.content + "a" }}{% endfor %}`;
    put(folder, "tokenizer_config.json", { chat_template: turns });
    const { between } = await loadChatFrame(folder, await loadVocabulary(folder, true));
    expect(spelled(between)).toBe("a|[INST]");
  });
});
