/** Finds the provider that a writer should run on, and goes back to the CPU if that one fails. */
import type { EngineCalls } from "../../shared/calls/engine";
import { best, sum } from "../../shared/lists";
import { messageOf, Problem } from "../../shared/problem";
import { needsChoosing, type Provider, type ProviderState, type Trial, type Trials } from "../../shared/providers";
import { queue } from "../../shared/queue";
import type { Ask, InputOf } from "../../shared/rpc";
import type { Restartable } from "./engine-process";

/** The mean difference from the CPU's log probabilities, in nats. Rounding makes a third of this at most. */
const TOLERANCE = 0.3;
/** It includes building the provider's graph. */
const MOST_TRIAL_MS = 10 * 60_000;
/** The first is often a laptop's slow one, and the runtime cannot list them. One that is not there fails at once. */
const DIRECTML_ADAPTERS = [0, 1, 2, 3];

const hasCode = (error: unknown, ...codes: string[]) => error instanceof Problem && codes.includes(error.code);

function failureOf(error: unknown): Trial {
  if (hasCode(error, "engine-stopped")) return { failure: "crashed" };
  return { failure: (error as Error).name === "TimeoutError" ? "did not answer" : `failed: ${messageOf(error)}` };
}

const atHand = ({ accelerator, lacksLibraries, choice }: ProviderState) =>
  lacksLibraries || needsChoosing(accelerator, choice) ? null : accelerator;

const speedOf = (trial: Trial) => ("failure" in trial ? -1 : trial.tokensASecond);

/** @param spare Gives a process that may be lost. */
export function providerService(ask: Ask<EngineCalls>, spare: () => Restartable<EngineCalls>) {
  const [trying, running] = [queue(), new Set<Restartable<EngineCalls>>()];

  async function tried(what: InputOf<EngineCalls["providers.try"]>, signal?: AbortSignal) {
    const [process, controller] = [spare(), new AbortController()];
    for (const cause of [signal, AbortSignal.timeout(MOST_TRIAL_MS)])
      cause?.addEventListener("abort", () => controller.abort(cause.reason));
    running.add(process);
    try {
      return await process.ask("providers.try", what, { signal: controller.signal });
    } finally {
      process.stop();
      running.delete(process);
    }
  }

  async function trialsOf(model: string, accelerator: Provider | null, signal?: AbortSignal): Promise<Trials> {
    const { chances, tokensASecond } = await tried({ model, provider: "cpu" }, signal);
    const cpu = { tokensASecond };
    if (!accelerator) return { cpu };

    async function trialOn(provider: Provider, device: number | undefined): Promise<Trial> {
      try {
        const theirs = await tried({ model, provider, device }, signal);
        // An overflow's NaN crosses between processes as null.
        const gap =
          sum(chances.map((chance, token) => Math.abs(chance - (theirs.chances[token] ?? NaN)))) / chances.length;
        return gap <= TOLERANCE ? { tokensASecond: theirs.tokensASecond, device } : { failure: "gives wrong answers" };
      } catch (error) {
        if (signal?.aborted || hasCode(error, "engine-restarted")) throw error;
        return failureOf(error);
      }
    }
    const trials: Trial[] = [];
    for (const device of accelerator === "dml" ? DIRECTML_ADAPTERS : [undefined])
      trials.push(await trialOn(accelerator, device));
    return { cpu, [accelerator]: best(trials, speedOf) };
  }

  async function measure(model: string | undefined, signal?: AbortSignal): Promise<ProviderState> {
    const state = await ask("providers.state", { model }, { signal });
    if (!state.writer)
      throw new Problem("There is no writer to measure: run “throughline models install”.", "model-missing");
    await ask("providers.note", { model: state.writer, trials: await trialsOf(state.writer, atHand(state), signal) });
    return ask("providers.state", { model });
  }

  /** The state, once the accelerator has had its trial with this writer. */
  async function settled(model: string | undefined, signal?: AbortSignal): Promise<ProviderState> {
    const state = await ask("providers.state", { model }, { signal });
    const accelerator = state.choice !== "cpu" && atHand(state);
    return state.writer && accelerator && !state.trials[accelerator] ? measure(model, signal) : state;
  }

  /** Does some work that needs a writer, and again on the CPU if the accelerator fails in it. */
  async function withWriter<Result>(model: string | undefined, work: () => Promise<Result>, signal?: AbortSignal) {
    const { writer, provider, trials } = await trying(() => settled(model, signal));
    try {
      return await work();
    } catch (error) {
      if (!writer || provider === "cpu" || !hasCode(error, "engine-stopped", "accelerator")) throw error;
      await ask("providers.note", { model: writer, trials: { ...trials, [provider]: failureOf(error) } });
      return work();
    }
  }

  return {
    measure: (model?: string, signal?: AbortSignal) => trying(() => measure(model, signal)),
    withWriter,
    close: () => running.forEach((process) => process.stop()),
  };
}
