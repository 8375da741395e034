import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { Template } from "@huggingface/jinja";
import { z } from "zod";
import { messageOf, Problem } from "../../../shared/problem";
import type { Vocabulary } from "./tokenizer";

/** The tokens before a request, those after it that lead to the answer, and those between an answer and the next request. */
export interface ChatFrame {
  before: number[];
  after: number[];
  between: number[];
}

/** The template never sees the writer's text, only this in its place. */
const WORDS = "\uE000";
/** Unless its system message says this, SmolLM3's template puts in today's date and an assistant's persona. */
const OVERRIDE = "/system_override";
const UNTUNED = "{{ bos_token }}{% for message in messages %}{{ message.content }}\n\n{% endfor %}";

const Token = z.union([z.string(), z.object({ content: z.string() }).transform(({ content }) => content)]).catch("");
const Named = z.array(z.object({ name: z.string(), template: z.string() }));
const Settings = z.object({
  bos_token: Token,
  eos_token: Token,
  chat_template: z
    .union([z.string(), Named.transform((all) => all.find(({ name }) => name === "default")?.template)])
    .nullish(),
});

/** From a model's own chat template, if it came with its tokenizer's settings. */
export async function loadChatFrame(folder: string, vocabulary: Vocabulary): Promise<ChatFrame | undefined> {
  const read = (name: string) =>
    existsSync(path.join(folder, name)) ? readFile(path.join(folder, name), "utf8") : undefined;
  const settings = await read("tokenizer_config.json");
  if (settings === undefined) return undefined;
  try {
    const { chat_template, ...tokens } = Settings.parse(JSON.parse(settings));
    const source = (await read("chat_template.jinja")) ?? chat_template ?? UNTUNED;
    const template = new Template(source);
    const system = source.includes(OVERRIDE) ? [{ role: "system", content: OVERRIDE }] : [];
    const partsOf = (...roles: string[]) => {
      const messages = [...system, ...roles.map((role) => ({ role, content: WORDS }))];
      const text = template.render({ ...tokens, messages, add_generation_prompt: true, enable_thinking: false });
      return text.split(WORDS).map(vocabulary.encodeWithControls);
    };
    const [before = [], after = []] = partsOf("user");
    const [, , between = []] = partsOf("user", "assistant", "user");
    return { before, after, between };
  } catch (cause) {
    throw new Problem(`That model's chat template failed (${messageOf(cause)}): choose another.`, "failed", { cause });
  }
}
