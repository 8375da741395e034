/** Likeness of meaning, by the embeddings of all-MiniLM-L6-v2 as its makers trained it. */
import { mkdirSync } from "node:fs";
import path from "node:path";
import { download, integers, loadVocabulary, openSession, sizeAt, web } from "../../../src/main/engine/runtime";
import { sum } from "../../../src/shared/lists";

const HUB = { name: "The model hub", otherwise: "set HF_ENDPOINT to a mirror" };
const WIDTH = 384;

export const cosine = (one: number[], other: number[]) => sum(one.map((value, at) => value * other[at]));

/** Fetches the model into `folder`, and gives the function from a text to its unit vector. */
export async function embedder(folder: string): Promise<(text: string) => Promise<number[]>> {
  mkdirSync(folder, { recursive: true });
  const job = { signal: new AbortController().signal, report() {} };
  for (const name of ["tokenizer.json", "onnx/model.onnx"]) {
    const address = `${process.env.HF_ENDPOINT ?? "https://huggingface.co"}/Xenova/all-MiniLM-L6-v2/resolve/main/${name}`;
    const file = { name, bytes: await sizeAt(address, HUB, job.signal) };
    await download(
      web(() => address, HUB),
      file,
      path.join(folder, path.basename(name)),
      job,
    );
  }
  const [{ encode, control }, session] = [
    await loadVocabulary(folder),
    await openSession(path.join(folder, "model.onnx")),
  ];
  return async (text) => {
    const tokens = [control("[CLS]"), ...encode(text), control("[SEP]")];
    const row = (values: number[]) => integers(values, [1, tokens.length]);
    const inputs = {
      input_ids: row(tokens),
      attention_mask: row(tokens.map(() => 1)),
      token_type_ids: row(tokens.map(() => 0)),
    };
    const states = (await session.run(inputs)).floats("last_hidden_state");
    const total = Array.from({ length: WIDTH }, (_, column) => sum(tokens.map((_, at) => states[at * WIDTH + column])));
    return total.map((value) => value / Math.hypot(...total));
  };
}

/** Sentence mover's similarity (Clark et al. 2019), with the transport found by Sinkhorn's iteration. */
export function moversSimilarity(...sides: { vector: number[]; words: number }[][]): number {
  const [ours, theirs] = sides.map((side) => side.map(({ words }) => words / sum(side.map((one) => one.words))));
  const costs = sides[0].map((one) =>
    sides[1].map((other) => Math.sqrt(Math.max(0, 2 - 2 * cosine(one.vector, other.vector)))),
  );
  let flows = costs.map((row) => row.map((cost) => Math.exp(-50 * cost)));
  for (let round = 0; round < 500; round++) {
    flows = flows.map((row, at) => row.map((flow) => (flow * ours[at]) / sum(row)));
    const arrived = theirs.map((_, column) => sum(flows.map((row) => row[column])));
    flows = flows.map((row) => row.map((flow, column) => (flow * theirs[column]) / arrived[column]));
  }
  return Math.exp(-sum(flows.flatMap((row, at) => row.map((flow, column) => flow * costs[at][column]))));
}
