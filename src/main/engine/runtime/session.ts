import type { InferenceSession, Tensor } from "onnxruntime-node";
import { messageOf, Problem } from "../../../shared/problem";
import type { Provider } from "../../../shared/providers";

export interface Input {
  data: Float32Array | BigInt64Array;
  dims: number[];
}

export interface Outputs {
  floats(name: string): Float32Array;
  integers(name: string): Int32Array;
}

export interface Session {
  /** How many rows to run for so many. DirectML and Core ML compile anew for each shape, so they get few. */
  padded(rows: number): number;
  /** Blocks the process while it runs. Inputs are read in place. */
  run(inputs: Record<string, Input>): Promise<Outputs>;
  close(): Promise<void>;
}

export const floats = (data: Float32Array, dims = [data.length]): Input => ({ data, dims });
export const integers = (values: number[], dims = [values.length]): Input => ({
  data: BigInt64Array.from(values, BigInt),
  dims,
});

/** Of Core ML's two formats, only this one has half precision. */
const ML_PROGRAM = 0x010;

export const bucketed = (rows: number) => (rows === 1 ? 1 : 8 * Math.ceil(rows / 8));

function settingsOf(provider: Provider, deviceId: number): InferenceSession.ExecutionProviderConfig {
  if (provider === "coreml") return { name: provider, coreMlFlags: ML_PROGRAM };
  return provider === "dml" ? { name: provider, deviceId } : provider;
}

function optionsFor(provider: Provider, device: number, isSmall: boolean): InferenceSession.SessionOptions {
  return {
    executionProviders: [settingsOf(provider, device)],
    intraOpNumThreads: Number(process.env.THROUGHLINE_THREADS) || 0,
    // The arena spares a run its page faults, but a large model's blocks kill a process inside Electron.
    enableCpuMemArena: isSmall,
    // DirectML refuses memory patterns.
    enableMemPattern: false,
    executionMode: "sequential",
    logSeverityLevel: 4,
    // Sessions take turns, so one's threads must not spin while another runs.
    extra: { session: { force_spinning_stop: "1" } },
  };
}

/** @param graph A file, or the bytes of a graph that is small enough to hold its own weights. */
export async function openSession(
  graph: string | Uint8Array,
  provider: Provider = "cpu",
  device = 0,
  isSmall = typeof graph !== "string",
): Promise<Session> {
  // The library reads this as it loads, except on Windows.
  process.env.ORT_DISABLE_TELEMETRY = "1";
  const ort = await import("onnxruntime-node");
  ort.env.logLevel = "fatal";

  function blameAccelerator(cause: unknown): never {
    throw provider === "cpu" ? cause : new Problem(gistOf(cause), "accelerator", { cause });
  }
  const options = optionsFor(provider, device, isSmall);
  const creating =
    typeof graph === "string"
      ? ort.InferenceSession.create(graph, options)
      : ort.InferenceSession.create(graph, options);
  const session = await creating.catch((cause: unknown) => {
    if (provider !== "cpu") blameAccelerator(cause);
    const advice = "run “throughline models verify”, then install it again";
    throw new Problem(`A model could not be loaded: ${advice}.`, "corrupt", { cause });
  });

  async function run(inputs: Record<string, Input>): Promise<Outputs> {
    const feeds: Record<string, Tensor> = {};
    for (const [name, { data, dims }] of Object.entries(inputs)) feeds[name] = new ort.Tensor(data, dims);
    const outputs = await session.run(feeds).catch(blameAccelerator);
    return {
      floats: (name) => outputs[name]?.data as Float32Array,
      integers: (name) => outputs[name]?.data as Int32Array,
    };
  }
  const padded = provider === "dml" || provider === "coreml" ? bucketed : (rows: number) => rows;
  return { padded, run, close: () => session.release() };
}

/** For a file whose runs need a few megabytes at most. */
export const openSmallSession = (file: string) => openSession(file, "cpu", 0, true);

function gistOf(error: unknown): string {
  const message = messageOf(error).trim();
  if (/out of memory|failed to allocate|E_OUTOFMEMORY|8007000E/i.test(message)) return "it ran out of memory";
  if (message.includes("Failed to load shared library")) return "its driver, toolkit or cuDNN could not be loaded";
  return message.replace(/\.$/, "");
}
