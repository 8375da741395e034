import path from "node:path";
import { at } from "../../../shared/lists";
import { straightQuotes } from "../../../shared/quotes";
import { readBertConfig, readEmbeddings } from "./graphs";
import { floats, integers, openSmallSession } from "./session";
import { loadVocabulary } from "./tokenizer";

/** A longer text loses its end. */
const MOST_TOKENS = { question: 64, passage: 192 };

/** The log-odds that a passage answers a question, from about −11 to 11. */
export async function loadRanker(folder: string): Promise<(question: string, passage: string) => Promise<number>> {
  const { width } = await readBertConfig(folder);
  const { encode, control } = await loadVocabulary(folder);
  const session = await openSmallSession(path.join(folder, "graph.onnx"));
  const tokensOf = (text: string, most: number) => [...encode(straightQuotes(text)).slice(0, most), control("[SEP]")];

  return async (question, passage) => {
    const asked = [control("[CLS]"), ...tokensOf(question, MOST_TOKENS.question)];
    const tokens = [...asked, ...tokensOf(passage, MOST_TOKENS.passage)];
    const count = tokens.length;
    const types = tokens.map((_, place) => Number(place >= asked.length));
    const outputs = await session.run({
      embeddings: floats(readEmbeddings(folder, width, tokens), [1, count, width]),
      positions: integers([...tokens.keys()], [1, count]),
      types: integers(types, [1, count]),
    });
    return at(outputs.floats("score"), 0);
  };
}
