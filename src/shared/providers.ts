import { z } from "zod";

export const Provider = z.enum(["cpu", "cuda", "dml", "coreml"]);
export type Provider = z.infer<typeof Provider>;

export const Choice = z.enum(["automatic", ...Provider.options]);
export type Choice = z.infer<typeof Choice>;

export const CHOICE_NAMES: Record<Choice, string> = {
  automatic: "Automatic",
  cpu: "The processor",
  cuda: "CUDA",
  dml: "DirectML",
  coreml: "Core ML",
};

/** What came of running one writer on one provider: its speed over eight candidates, or why it cannot be used. */
export const Trial = z.union([
  z.object({ tokensASecond: z.number(), device: z.int().optional() }),
  z.object({ failure: z.string() }),
]);
export type Trial = z.infer<typeof Trial>;

export const Trials = z.partialRecord(Provider, Trial);
export type Trials = z.infer<typeof Trials>;

/** Where a writer runs, and why. */
export interface Placement {
  provider: Provider;
  /** Which of DirectML's adapters. */
  device?: number;
  /** Why the accelerator is not in use, unless the processor was chosen. */
  fallback: string | null;
}

export interface ProviderState extends Placement {
  choice: Choice;
  /** This platform's, if it has one. */
  accelerator: Provider | null;
  /** Whether the accelerator waits for its download. */
  lacksLibraries: boolean;
  /** Null until a writer is installed. */
  writer: string | null;
  trials: Trials;
  /** The id of the writer that suits this machine's memory and measured speed. */
  recommended: string;
}

/** How the catalogue's large writer would do on this computer. */
export interface Outlook {
  id: string;
  /** For 200 words. */
  secondsAPassage: number;
  hasMemory: boolean;
  suits: boolean;
}

/**
 * Core ML takes only the parts of a graph whose shapes are fixed, and a search's change at every step. It would lose
 * its trial, and every Mac would wait for that.
 */
export const needsChoosing = (accelerator: Provider | null, choice: Choice) =>
  accelerator === "coreml" && choice !== accelerator;

export const CUDA_NEEDS = "It needs an NVIDIA card, with its driver, the CUDA toolkit and cuDNN.";

export function describeTrials(trials: Trials): string[] {
  return Provider.options.flatMap((provider) => {
    const trial = trials[provider];
    if (!trial || "failure" in trial) return [];
    return `${CHOICE_NAMES[provider]} writes ${Math.round(trial.tokensASecond)} tokens a second.`;
  });
}
