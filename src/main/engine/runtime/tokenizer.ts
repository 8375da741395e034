import { readFile } from "node:fs/promises";
import path from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";

export interface Vocabulary {
  /** Text stays text: nothing in it is read as a control token. */
  encode: (text: string) => number[];
  decode: (tokens: number[]) => string;
  /** A control token, such as "[CLS]". */
  control: (name: string) => number;
  controls: number[];
}

interface Definition {
  model: object;
  added_tokens: { id: number; content: string }[];
}

export async function loadVocabulary(folder: string): Promise<Vocabulary> {
  const definition = JSON.parse(await readFile(path.join(folder, "tokenizer.json"), "utf8")) as Definition;
  const controls = new Map(definition.added_tokens.map(({ content, id }) => [content, id]));
  // The oldest files name no type, and are all BPE.
  const model = { type: "BPE", ...definition.model };
  const tokenizer = new Tokenizer({ ...definition, model, added_tokens: [] }, {});
  return {
    encode: (text) => tokenizer.encode(text, { add_special_tokens: false }).ids,
    decode: (tokens) => (tokens.length > 0 ? tokenizer.decode(tokens, { clean_up_tokenization_spaces: false }) : ""),
    control(name) {
      const id = controls.get(name);
      if (id === undefined) throw new Error(`The vocabulary has no ${name}.`);
      return id;
    },
    controls: [...controls.values()],
  };
}
