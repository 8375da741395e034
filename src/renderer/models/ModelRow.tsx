import { ArrowDownToLine, ChevronRight, CircleCheck, Clock, type LucideIcon, Pause } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import type { InstallProgress, ModelState } from "../../shared/models";
import { Button, counted, Meter } from "../controls";
import { size, useModels } from "./store";

const PHASES: Record<InstallProgress["phase"], string> = { download: "Download", verify: "Verify", prepare: "Prepare" };
const ROLES: Record<ModelState["role"], { name: string; job: string }> = {
  writer: { name: "Writing model", job: "Suggests sentences and drafts." },
  judge: { name: "Judge", job: "Notices a goal that is met by what is said or shown." },
  embedder: { name: "Passage finder", job: "Finds the passages that bear on a goal." },
  ranker: { name: "Passage ranker", job: "Puts first the passage that answers a question." },
  commonsense: { name: "Commonsense model", job: "Knows what deeds need and lead to." },
  infiller: { name: "Template filler", job: "Only for the command line’s template method." },
  filter: { name: "Template filter", job: "Only for the command line’s template method." },
  endings: { name: "Ending model", job: "Adds endings of its own, and helps to rank them." },
};

export function Step(props: { icon: LucideIcon; name: string; state: string; isReady?: boolean; children: ReactNode }) {
  return (
    <li className={props.isReady ? "step ready" : "step"}>
      <props.icon aria-hidden />
      <div className="stack tight grow">
        <div className="row spread">
          <b>{props.name}</b>
          <span className="caption step-state">{props.state}</span>
        </div>
        {props.children}
      </div>
    </li>
  );
}

function Progress({ progress, secondsLeft }: { progress: InstallProgress; secondsLeft?: number }) {
  const { phase, done, total } = progress;
  const minutes = Math.round((secondsLeft ?? 0) / 60);
  return (
    <>
      <Meter label={PHASES[phase]} done={done} total={total} />
      <div className="row spread caption">
        <span>{phase === "download" ? `${size(done)} of ${size(total)}` : `${percent(progress)}%`}</span>
        {secondsLeft !== undefined && (
          <span>{minutes ? `About ${counted(minutes, "minute")} left` : "Less than a minute left"}</span>
        )}
      </div>
    </>
  );
}

export const percent = ({ done, total }: InstallProgress) => Math.floor((100 * done) / (total || 1));

export function ModelRow({ model, children }: { model: ModelState; children?: ReactNode }) {
  const installing = useModels((state) => state.installing);
  const waiting = installing?.ids.includes(model.id) && !model.installed;
  const isCurrent = waiting && (installing?.progress?.model ?? installing?.ids[0]) === model.id;
  const { name, job } = ROLES[model.role];
  return (
    <Step
      icon={model.installed ? CircleCheck : waiting && !isCurrent ? Clock : ArrowDownToLine}
      name={name}
      state={model.installed ? "Ready" : size(model.downloadBytes)}
      isReady={model.installed}
    >
      <p className="caption">
        {waiting && !isCurrent ? "Next in line." : job} {model.title}, {model.licence}.
      </p>
      {!waiting && !model.installed && model.fetchedBytes > 0 && (
        <p className="caption">{`Paused at ${size(model.fetchedBytes)} of ${size(model.downloadBytes)}.`}</p>
      )}
      {isCurrent && installing && (
        <>
          {installing.progress && <Progress progress={installing.progress} secondsLeft={installing.secondsLeft} />}
          <div className="row spread">
            <p className="phases row caption">
              {Object.entries(PHASES).map(([phase, label], index) => (
                <Fragment key={phase}>
                  {index > 0 && <ChevronRight aria-hidden />}
                  <span aria-current={phase === (installing.progress?.phase ?? "download") && "step"}>{label}</span>
                </Fragment>
              ))}
            </p>
            <Button icon={Pause} onClick={installing.pause}>
              Pause
            </Button>
          </div>
        </>
      )}
      {children}
    </Step>
  );
}
