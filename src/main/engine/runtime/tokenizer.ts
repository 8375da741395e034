import { readFile } from "node:fs/promises";
import path from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";

export interface Vocabulary {
  /** Text stays text: nothing in it is read as a control token. */
  encode: (text: string) => number[];
  /** For a chat template, and never for the writer's words. */
  encodeWithControls: (text: string) => number[];
  decode: (tokens: number[]) => string;
  /** A control token, such as "[CLS]". */
  control: (name: string) => number;
  controls: number[];
}

interface Definition {
  model: object;
  added_tokens: { id: number; content: string }[];
}

/**
 * Each control token, as its separate characters. A vocabulary may hold its controls as ordinary pieces too, as every
 * Unigram one does, and then text can spell them. The unknown token commands nothing, and stays.
 */
function spellingsOf(controls: Map<string, number>, tokenizer: Tokenizer): Map<number, number[]> {
  const unknown = tokenizer.model?.unk_token_id;
  const spelled = (name: string) => [...name].flatMap((character) => tokenizer.token_to_id(character) ?? unknown ?? []);
  return new Map([...controls].filter(([, id]) => id !== unknown).map(([name, id]) => [id, spelled(name)]));
}

/** @param inPieces Whether texts are pieces of one run, in which every space counts. */
export async function loadVocabulary(folder: string, inPieces = false): Promise<Vocabulary> {
  const definition = JSON.parse(await readFile(path.join(folder, "tokenizer.json"), "utf8")) as Definition;
  const controls = new Map(definition.added_tokens.map(({ content, id }) => [content, id]));
  // The oldest files name no type, and are all BPE.
  const model = { type: "BPE", ...definition.model };
  const tokenizer = new Tokenizer({ ...definition, model, added_tokens: [] }, {});
  const spellings = spellingsOf(controls, tokenizer);
  const ids = (text: string) =>
    tokenizer.encode(text, { add_special_tokens: false }).ids.flatMap((id) => spellings.get(id) ?? id);
  // Some tokenizers put a space before a text, and strip one after decoding. A line break in front absorbs that.
  const lead = inPieces && ids("\n").length > 1 ? "\n" : "";
  const leadIds = lead ? ids(lead) : [];
  const encode = (text: string) => ids(lead + text).slice(leadIds.length);
  return {
    encode,
    encodeWithControls(text) {
      const pattern = [...controls.keys()].map((name) => name.replace(/\W/g, "\\$&")).join("|");
      return text.split(new RegExp(`(${pattern})`)).flatMap((piece) => controls.get(piece) ?? encode(piece));
    },
    decode: (tokens) =>
      tokens.length > 0
        ? tokenizer.decode([...leadIds, ...tokens], { clean_up_tokenization_spaces: false }).slice(lead.length)
        : "",
    control(name) {
      const id = controls.get(name);
      if (id === undefined) throw new Error(`The vocabulary has no ${name}.`);
      return id;
    },
    controls: [...controls.values()],
  };
}
