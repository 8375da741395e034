import { useState } from "react";
import { messageOf } from "../../shared/problem";
import { type Choice, CHOICE_NAMES, CUDA_NEEDS, describeTrials } from "../../shared/providers";
import { ask, useAnswer } from "../bridge";
import { askToConfirm, Button, Meter, Notice, Select } from "../controls";
import { useLocalWriter, useModels } from "./store";

interface Work {
  stop: () => void;
  fetched?: { done: number; total: number };
}

/** What the writer in use runs on, and which writer would suit this computer. */
export function Speed() {
  const model = useLocalWriter()?.id;
  const { value, reload } = useAnswer("providers.state", model ? { model } : null);
  const best = useModels(({ models }) => models?.find(({ id }) => id === value?.recommended));
  const [work, setWork] = useState<Work>();
  const [failure, setFailure] = useState<string>();
  if (!model || !value) return null;
  const { choice, accelerator, provider, fallback, lacksLibraries, trials } = value;

  function run(job: (signal: AbortSignal) => Promise<unknown>): void {
    const controller = new AbortController();
    setWork({ stop: () => controller.abort() });
    setFailure(undefined);
    void job(controller.signal)
      .catch((error: unknown) => controller.signal.aborted || setFailure(messageOf(error)))
      .then(() => (setWork(undefined), reload()));
  }
  const measure = (signal: AbortSignal) => ask("providers.measure", { model }, { signal });
  async function install(signal: AbortSignal): Promise<void> {
    const text = `This fetches a few hundred MB from Microsoft. ${CUDA_NEEDS}`;
    if (!(await askToConfirm({ title: "Download CUDA’s libraries?", text, action: "Download" }))) return;
    await ask("providers.install", {}, { signal, report: (fetched) => setWork((now) => now && { ...now, fetched }) });
    await measure(signal);
  }
  const link = (label: string, onClick: () => void) => (
    <Button kind="link" onClick={onClick}>
      {label}
    </Button>
  );

  const choices: Choice[] = ["automatic", "cpu", ...(accelerator ? [accelerator] : [])];
  const isFetching = work?.fetched && work.fetched.done < work.fetched.total;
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
      {isFetching && <Meter label="Download" {...work.fetched!} />}
      <div className="row model-actions">
        {work ? (
          <>
            <span className="caption">{isFetching ? "Downloading…" : "Working…"}</span>
            {link("Stop", work.stop)}
          </>
        ) : (
          <>
            {link("Measure this computer", () => run(measure))}
            {lacksLibraries && link("Use an NVIDIA card…", () => run(install))}
          </>
        )}
      </div>
      {failure && <Notice failure>{failure}</Notice>}
    </section>
  );
}
