import { create } from "zustand";
import { messageOf } from "../../shared/problem";
import { type Choice, CHOICE_NAMES, CUDA_NEEDS, describeTrials } from "../../shared/providers";
import { ask, useAnswer } from "../bridge";
import { askToConfirm, Button, Meter, Notice, Select } from "../controls";
import { acrossReloads, afterReload } from "./across-reloads";
import { useLocalWriter, useModels } from "./store";

interface Work {
  stop?: () => void;
  fetched?: { done: number; total: number };
  failure?: string;
  /** Counts the times that the providers' state may have changed. */
  edition: number;
}

/** It carries on whichever view is open. */
const useWork = create<Work>(() => ({ edition: 0 }));

async function run(job: (signal: AbortSignal) => Promise<unknown>): Promise<void> {
  const controller = new AbortController();
  useWork.setState({ stop: () => controller.abort(), failure: undefined });
  const failure = await job(controller.signal).then(
    () => undefined,
    (error) => (controller.signal.aborted ? undefined : messageOf(error)),
  );
  useWork.setState(({ edition }) => ({ stop: undefined, fetched: undefined, failure, edition: edition + 1 }));
}

const measure = (model: string) => run((signal) => ask("providers.measure", { model }, { signal }));

const fetchCuda = (model: string) =>
  run(async (signal) => {
    const report = (fetched: Work["fetched"]) => useWork.setState({ fetched });
    await acrossReloads("cuda", model, ask("providers.install", {}, { signal, report }));
    await ask("providers.measure", { model }, { signal });
  });

afterReload("cuda", fetchCuda);

async function offerCuda(model: string): Promise<void> {
  const text = `This fetches a few hundred MB from Microsoft. ${CUDA_NEEDS}`;
  if (await askToConfirm({ title: "Download CUDA’s libraries?", text, action: "Download" })) await fetchCuda(model);
}

/** What the writer in use runs on, and which writer would suit this computer. */
export function Speed() {
  const model = useLocalWriter()?.id;
  const { stop, fetched, failure, edition } = useWork();
  const { value, reload } = useAnswer("providers.state", model ? { model } : null, edition);
  const best = useModels(({ models }) => models?.find(({ id }) => id === value?.recommended));
  if (!model || !value) return null;
  const { choice, accelerator, provider, fallback, lacksLibraries, trials } = value;

  const link = (label: string, onClick: () => void) => (
    <Button kind="link" onClick={onClick}>
      {label}
    </Button>
  );

  const choices: Choice[] = ["automatic", "cpu", ...(accelerator ? [accelerator] : [])];
  const isFetching = fetched && fetched.done < fetched.total;
  return (
    <section className="stack tight speed" aria-label="Speed">
      <Select
        label="Run the writing model on"
        value={choice}
        options={choices.map((one) => ({ value: one, label: CHOICE_NAMES[one] }))}
        onChange={(choice) => void ask("providers.choose", { choice }).then(reload)}
      />
      <p className="caption" role="status">
        {[
          `${CHOICE_NAMES[provider]} is in use.`,
          ...(fallback ? [`${fallback}.`] : []),
          ...describeTrials(trials),
          ...(trials[provider] && best ? [`${best.title} suits this computer best.`] : []),
        ].join(" ")}
      </p>
      {isFetching && <Meter label="Download" {...fetched} />}
      <div className="row model-actions">
        {stop ? (
          <>
            <span className="caption">{isFetching ? "Downloading…" : "Working…"}</span>
            {link("Stop", stop)}
          </>
        ) : (
          <>
            {link("Measure this computer", () => void measure(model))}
            {lacksLibraries && link("Use an NVIDIA card…", () => void offerCuda(model))}
          </>
        )}
      </div>
      {failure && <Notice failure>{failure}</Notice>}
    </section>
  );
}
