import { MemoryGraph } from "../reader-graphs/memory-graph";
import { floats, openSession } from "../session";

/** Layers as wide as a large writer's, and together too big for most processors' caches. */
const WIDTH = 2048;
const LAYERS = 12;
const CANDIDATES = 8;
const RUNS = 8;

/** Times a writer's kind of arithmetic before any is downloaded: tokens a second, times the weights that they pass. */
export async function probeProcessor(): Promise<number> {
  const graph = new MemoryGraph("probe");
  const step = graph.wideScalar(1);
  const zero = await graph.bytes(Uint8Array.of(128), [1]);
  let value = graph.input("in", [CANDIDATES, WIDTH]);
  for (let layer = 1; layer <= LAYERS; layer++) {
    const weights = await graph.bytes(new Int8Array(WIDTH * WIDTH).fill(layer), [WIDTH, WIDTH]);
    value = graph.op("MatMulIntegerToFloat", [
      graph.op("QuantizeLinear", [value, step, zero]),
      weights,
      step,
      step,
      zero,
    ]);
  }
  graph.output("out", [CANDIDATES, WIDTH], value);

  const session = await openSession(graph.encode());
  let milliseconds = Infinity;
  for (let run = 0; run < RUNS; run++) {
    const started = performance.now();
    await session.run({ in: floats(new Float32Array(CANDIDATES * WIDTH), [CANDIDATES, WIDTH]) });
    milliseconds = Math.min(milliseconds, performance.now() - started);
  }
  await session.close();
  return (CANDIDATES * LAYERS * WIDTH * WIDTH) / (milliseconds / 1000);
}
