/** A writer from outside the catalogue, described from its config and its list of files before any weights are fetched. */
import { createHash } from "node:crypto";
import { readdir, readFile, stat } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { sum } from "../../../../shared/lists";
import { Problem } from "../../../../shared/problem";
import { llamaConfigFrom, WEIGHTS } from "../graphs";
import type { HubFile, Model } from "./catalogue";
import { askHub } from "./download";

const NEEDED = ["config.json", "tokenizer.json"];
const USED = [...NEEDED, "tokenizer_config.json", "chat_template.jinja"];
/** Of 16-bit weights. A smaller model is harmed by 4 bits, and is quick enough at 8. */
const FOUR_BITS_FROM = 2.6e9;

const About = z.object({ sha: z.string(), cardData: z.object({ license: z.string() }).optional().catch(undefined) });
const Tree = z.array(z.object({ path: z.string(), size: z.int(), lfs: z.object({ oid: z.string() }).optional() }));

/** Throws unless the weights and the tokenizer are all there. */
function filesAmong(all: HubFile[]): HubFile[] {
  const has = (name: string) => all.some((file) => file.name === name);
  const weights = all.filter(
    ({ name }) => WEIGHTS.test(name) && (name === "model.safetensors") === has("model.safetensors"),
  );
  const shards = Number(/of-(\d+)/.exec(weights[0]?.name ?? "")?.[1] ?? 1);
  if (weights.length === 0 && all.some(({ name }) => name.endsWith(".gguf")))
    throw new Problem("That model is in GGUF: run it in a local server, or choose its safetensors.", "bad-call");
  const lack = weights.length === 0 ? "model.safetensors" : NEEDED.find((name) => !has(name));
  if (lack) throw new Problem(`That model has no ${lack}: choose one that has.`, "bad-call");
  if (weights.length !== shards)
    throw new Problem(`That model has ${weights.length} of its ${shards} shards: copy them all.`, "bad-call");
  return [...all.filter(({ name }) => USED.includes(name)), ...weights];
}

function described(title: string, config: string, given: Pick<Model, "repository" | "revision" | "files">): Model {
  try {
    llamaConfigFrom(JSON.parse(config));
  } catch (cause) {
    if (cause instanceof Problem) throw cause;
    throw new Problem("That model's config.json is not JSON: copy it again.", "bad-call", { cause });
  }
  const id =
    title
      .toLowerCase()
      .replace(/[^a-z0-9.]+/g, "-")
      .replace(/^[.-]+|[.-]+$/g, "") || "writer";
  const bits = sum(given.files.map(({ bytes }) => bytes)) < FOUR_BITS_FROM ? 8 : 4;
  return { ...given, id, title, role: "writer", licence: "its own terms", isDefault: false, bits };
}

/** As it is now on its main branch, to which it stays pinned. */
export async function fromHub(repository: string, signal: AbortSignal): Promise<Model> {
  if (!/^\w[\w.-]*\/\w[\w.-]*$/.test(repository))
    throw new Problem("Give a model's name on the hub, such as Qwen/Qwen3-4B, or a folder.", "bad-call");
  const json = async (route: string): Promise<unknown> => JSON.parse(await askHub(route, signal));
  const { sha: revision, cardData } = About.parse(await json(`api/models/${repository}`));
  const tree = Tree.parse(await json(`api/models/${repository}/tree/${revision}`));
  const files = filesAmong(tree.map(({ path: name, size: bytes, lfs }) => ({ name, bytes, sha256: lfs?.oid })));
  const config = await askHub(`${repository}/resolve/${revision}/config.json`, signal);
  const model = described(path.posix.basename(repository), config, { repository, revision, files });
  return { ...model, licence: cardData?.license ?? model.licence };
}

export async function fromFolder(folder: string): Promise<Model> {
  const names = await readdir(folder).catch((cause: unknown) => {
    throw new Problem(`${folder} is not a folder that can be read: choose a model's folder.`, "bad-call", { cause });
  });
  const sized = names.map(async (name) => ({ name, bytes: (await stat(path.join(folder, name))).size }));
  const files = filesAmong(await Promise.all(sized));
  const revision = createHash("sha256")
    .update(JSON.stringify([folder, files]))
    .digest("hex");
  const config = await readFile(path.join(folder, "config.json"), "utf8");
  return { ...described(path.basename(folder), config, { repository: folder, revision, files }), folder };
}
