import { readFile } from "node:fs/promises";
import { onnx } from "onnx-proto";
import { at } from "../../../../shared/lists";
import type { Job } from "../../../../shared/rpc";
import { GraphWriter } from "./graph-writer";
import type { Safetensors } from "./safetensors";
import type { Bits } from "./weights";

/**
 * Fills an exported graph whose initializers are named after a model's tensors and hold no data.
 * A linear layer is exported as a product with a transposed weight, and those weights are quantised.
 */
export async function bind(weightless: string, tensors: Safetensors, bits: Bits, target: string, job: Job<number>) {
  const source = onnx.ModelProto.decode(await readFile(weightless)).graph as onnx.GraphProto;
  const nodes = source.node as onnx.NodeProto[];
  const graph = new GraphWriter(target);
  graph.inputs.push(...source.input);
  graph.outputs.push(...source.output);

  const transposed = new Map<string, string>();
  for (const [index, node] of nodes.entries()) {
    job.signal.throwIfAborted();
    const [first = "", second = ""] = node.input;
    const weight = node.opType === "MatMul" && transposed.get(second);
    if (node.opType === "Transpose" && tensors.has(first)) transposed.set(at(node.output, 0), first);
    else if (!weight) graph.nodes.push(node);
    else {
      await graph.linear(first, await tensors.read(weight), bits, node.output);
      job.report(index / nodes.length);
    }
  }

  const needed = new Set(graph.nodes.flatMap(({ input }) => input ?? []));
  for (const { name, dims } of source.initializer as onnx.TensorProto[]) {
    if (needed.has(name)) await graph.floats((await tensors.read(name)).values, dims.map(Number), name);
  }
  await graph.save();
}
