import path from "node:path";
import { readBertConfig, readEmbeddings } from "./graphs";
import { floats, integers, openSmallSession } from "./session";
import { loadVocabulary } from "./tokenizer";

const MOST_TOKENS = 254;

/** A text's meaning, as a vector of length 1. A long text loses its end. */
export async function loadEmbedder(folder: string): Promise<(text: string) => Promise<Float32Array>> {
  const { width } = await readBertConfig(folder);
  const { encode, control } = await loadVocabulary(folder);
  const session = await openSmallSession(path.join(folder, "graph.onnx"));

  return async (text) => {
    const tokens = [control("[CLS]"), ...encode(text).slice(0, MOST_TOKENS), control("[SEP]")];
    const count = tokens.length;
    const outputs = await session.run({
      embeddings: floats(readEmbeddings(folder, width, tokens), [1, count, width]),
      positions: integers([...tokens.keys()], [1, count]),
    });
    return outputs.floats("vector");
  };
}
