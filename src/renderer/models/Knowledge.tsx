import { ArrowDownToLine, CircleCheck, Pause } from "lucide-react";
import { create } from "zustand";
import { CONCEPTNET, CREDITS, type KnowledgeProgress } from "../../shared/knowledge";
import { messageOf } from "../../shared/problem";
import { ask, choosePath, useAnswer } from "../bridge";
import { attempt, Button, counted, Meter, Notice } from "../controls";
import { acrossReloads, afterReload } from "./across-reloads";
import { Step } from "./ModelRow";
import { size } from "./store";

interface Fetching {
  pause?: () => void;
  progress?: KnowledgeProgress;
  failure?: string;
  /** Counts the times that the mirror may have changed. */
  edition: number;
}

/** It carries on whichever view is open. */
const useFetching = create<Fetching>(() => ({ edition: 0 }));

async function track(work: (signal: AbortSignal) => Promise<unknown>): Promise<void> {
  const controller = new AbortController();
  useFetching.setState({ pause: () => controller.abort(), failure: undefined });
  const failure = await work(controller.signal).then(
    () => undefined,
    (error) => (controller.signal.aborted ? undefined : messageOf(error)),
  );
  useFetching.setState(({ edition }) => ({ pause: undefined, progress: undefined, failure, edition: edition + 1 }));
}

const report = (progress: KnowledgeProgress) => useFetching.setState({ progress });

const fetchConceptNet = () =>
  track((signal) => acrossReloads("conceptnet", true, ask("knowledge.install", {}, { signal, report })));

afterReload("conceptnet", fetchConceptNet);

async function importFrom(kind: "file" | "folder", title: string): Promise<void> {
  const file = await choosePath({ kind, title });
  if (!file) return;
  await track((signal) =>
    ask("knowledge.import", { file }, { signal, report: (bytes) => report({ phase: "import", ...bytes }) }),
  );
}

/** The commonsense that the writer may add, each with its size, credit and terms. */
export function Knowledge() {
  const { pause, progress, failure, edition } = useFetching();
  const { value } = useAnswer("knowledge.state", {}, edition);
  if (!value) return null;
  const [edges, frames] = ["ConceptNet", "VerbAtlas"].map(
    (name) => value.sources.find(({ source }) => source === name)?.edges,
  );
  const { address, fetchedBytes } = value.dump;
  const link = (label: string, run: () => Promise<void>) => (
    <Button kind="link" disabled={pause !== undefined} onClick={() => attempt(run)}>
      {label}
    </Button>
  );
  return (
    <section className="stack knowledge" aria-label="Knowledge">
      <h3 className="label">More commonsense, if you want it</h3>
      <ul>
        <Step
          icon={edges ? CircleCheck : ArrowDownToLine}
          name="ConceptNet"
          state={edges ? counted(edges, "fact") : ""}
          isReady={edges !== undefined}
        >
          <p className="caption">
            What things are for and where they are found. {CREDITS.ConceptNet}. It comes from {new URL(address).host}.
          </p>
          {progress && <Meter label={progress.phase === "download" ? "Download" : "Import"} {...progress} />}
          {pause ? (
            <div className="row spread caption">
              {progress?.phase === "download" ? `${size(progress.done)} of ${size(progress.total)}` : "Importing…"}
              <Button icon={Pause} onClick={pause}>
                Pause
              </Button>
            </div>
          ) : (
            <div className="row model-actions">
              {link(`${fetchedBytes > 0 ? "Resume fetching" : "Fetch"} all ${size(CONCEPTNET.bytes)}`, fetchConceptNet)}
              {link("Import a dump…", () => importFrom("file", "Choose a ConceptNet dump"))}
            </div>
          )}
        </Step>
        <Step
          icon={frames ? CircleCheck : ArrowDownToLine}
          name="VerbAtlas"
          state={frames ? "Ready" : ""}
          isReady={frames !== undefined}
        >
          <p className="caption">Plain names for what verbs do, and for who takes part. {CREDITS.VerbAtlas}.</p>
          <div className="row model-actions">
            {link("Import its folder…", () => importFrom("folder", "Choose the VerbAtlas folder"))}
          </div>
        </Step>
      </ul>
      {failure && <Notice failure>{failure}</Notice>}
    </section>
  );
}
