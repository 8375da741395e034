import type { InferenceSession, Tensor } from "onnxruntime-node";
import { messageOf, Problem } from "../../../shared/problem";

export type Provider = "cuda" | "dml" | "coreml" | "cpu";

export interface Input {
  data: Float32Array | BigInt64Array;
  dims: number[];
}

export interface Outputs {
  floats(name: string): Float32Array;
  integers(name: string): Int32Array;
}

export interface Session {
  provider: Provider;
  /** Why the platform's accelerator is not in use. */
  fallback: string | null;
  /** Blocks the process while it runs. Inputs are read in place. */
  run(inputs: Record<string, Input>): Promise<Outputs>;
  close(): Promise<void>;
}

export const floats = (data: Float32Array, dims = [data.length]): Input => ({ data, dims });
export const integers = (values: number[], dims = [values.length]): Input => ({
  data: BigInt64Array.from(values, BigInt),
  dims,
});

const ACCELERATORS: Record<string, Provider> = {
  "linux x64": "cuda",
  "win32 x64": "dml",
  "win32 arm64": "dml",
  "darwin arm64": "coreml",
};

function optionsFor(provider: Provider): InferenceSession.SessionOptions {
  return {
    executionProviders: [provider],
    intraOpNumThreads: Number(process.env.THROUGHLINE_THREADS) || 0,
    // The arena's large blocks kill a process inside Electron, and DirectML refuses memory patterns.
    enableCpuMemArena: false,
    enableMemPattern: false,
    executionMode: "sequential",
    logSeverityLevel: 4,
    // Sessions take turns, so one's threads must not spin while another runs.
    extra: { session: { force_spinning_stop: "1" } },
  };
}

/** @param accelerate Whether to try the platform's accelerator before the CPU. */
export async function openSession(file: string, accelerate = false): Promise<Session> {
  // The library reads this as it loads.
  process.env.ORT_DISABLE_TELEMETRY = "1";
  const ort = await import("onnxruntime-node");
  ort.env.logLevel = "fatal";

  async function open(provider: Provider, fallback: string | null): Promise<Session> {
    const session = await ort.InferenceSession.create(file, optionsFor(provider));
    async function run(inputs: Record<string, Input>): Promise<Outputs> {
      const feeds: Record<string, Tensor> = {};
      for (const [name, { data, dims }] of Object.entries(inputs)) feeds[name] = new ort.Tensor(data, dims);
      const outputs = await session.run(feeds);
      return {
        floats: (name) => outputs[name]?.data as Float32Array,
        integers: (name) => outputs[name]?.data as Int32Array,
      };
    }
    return { provider, fallback, run, close: () => session.release() };
  }

  const onCpu = (fallback: string | null) =>
    open("cpu", fallback).catch((cause: unknown) => {
      const advice = "run “throughline models verify”, then install it again";
      throw new Problem(`A model could not be loaded: ${advice}.`, "corrupt", { cause });
    });
  const accelerator = accelerate && ACCELERATORS[`${process.platform} ${process.arch}`];
  if (!accelerator) return onCpu(null);
  // A provider that cannot load throws, even with the CPU after it in the list.
  return open(accelerator, null).catch((error: unknown) => onCpu(`${accelerator}: ${messageOf(error).trim()}`));
}
