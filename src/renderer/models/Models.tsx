import { ArrowDownToLine, CircleCheck } from "lucide-react";
import { useState } from "react";
import { type ModelState, WORTH_FREEING } from "../../shared/models";
import { choosePath, useAnswer } from "../bridge";
import { askToConfirm, attempt, Button, Dialog, Notice, showDialog } from "../controls";
import { changeSettings, useSettings } from "../settings";
import { Knowledge } from "./Knowledge";
import { Expected, Recommendation, SpareDownload } from "./LargeWriter";
import { ModelRow, percent, Step } from "./ModelRow";
import { OwnWriter } from "./OwnWriter";
import { Speed } from "./Speed";
import { installModels, listModels, removeModel, size, toFetch, useLocalWriter, useModels } from "./store";

const idsOf = (models: ModelState[]) => models.map(({ id }) => id);

async function installFromFolder(models: ModelState[]): Promise<void> {
  const titles = new Intl.ListFormat("en-GB").format(models.map(({ title }) => title));
  const folder = await choosePath({ kind: "folder", title: `Choose the folder that holds ${titles}` });
  if (folder) await installModels(idsOf(models), folder);
}

async function remove({ id, title }: ModelState): Promise<void> {
  const text = "To use it again you would have to download it again. Your projects are not touched.";
  if (await askToConfirm({ title: `Remove ${title}?`, text, action: "Remove" })) await removeModel(id);
}

function ModelActions({ model, inUse }: { model: ModelState; inUse: boolean }) {
  const link = (label: string, run: () => unknown) => (
    <Button kind="link" aria-label={`${label}: ${model.title}`} onClick={() => attempt(run)}>
      {label}
    </Button>
  );
  return model.installed ? (
    <div className="row model-actions">
      {model.role === "writer" &&
        (inUse ? <b>In use</b> : link("Use", () => changeSettings({ writer: model.id, server: null })))}
      {link("Remove…", () => remove(model))}
    </div>
  ) : (
    <div className="row model-actions">
      {link(model.origin === "folder" ? "Install" : "Download", () => installModels([model.id]))}
      {model.origin
        ? link("Remove", () => removeModel(model.id))
        : link("Install from a folder…", () => installFromFolder([model]))}
    </div>
  );
}

/** What is installed, and the way to get the rest. Nothing is fetched until its size has been seen and agreed. */
export function Models() {
  const { models = [], freeBytes, installing, failure } = useModels();
  const inUse = useLocalWriter();
  const server = useSettings((settings) => settings.server);
  const [showsAll, setShowsAll] = useState(server !== null);

  const needed = models.filter((model) =>
    model.role === "writer" && (inUse || server) ? model === inUse && !server : model.isDefault,
  );
  const missing = needed.filter(({ installed }) => !installed);
  const shown = models.filter((model) => showsAll || needed.includes(model) || installing?.ids.includes(model.id));
  const isReady = models.length > 0 && missing.length === 0;
  const { value: outlook } = useAnswer("providers.outlook", { model: inUse?.id });
  const large = models.find(({ id }) => id === outlook?.id);

  return (
    <div className="stack models">
      <div className="stack tight">
        <p className="lead">{isReady ? "Everything is ready." : "You need not wait to write."}</p>
        <p className="soft">
          {server?.mayLeave
            ? `Suggestions and drafts send your text off this computer, through ${server.address}.`
            : isReady
              ? "Suggestions and drafts are made here, on this computer."
              : inUse || server
                ? "Suggestions and drafts work now, and are better with this download."
                : "Suggestions and drafts need one download. All the rest works now."}
        </p>
      </div>
      {outlook?.suits && large && !large.installed && !server && !installing && !failure && (
        <Recommendation model={large} outlook={outlook} others={missing.filter(({ role }) => role !== "writer")} />
      )}
      <ul>
        <Step icon={CircleCheck} name="Editor and reader" state="Ready" isReady>
          <p className="caption">Goals and the graph. They came with the app.</p>
        </Step>
        {shown.map((model) => (
          <ModelRow key={model.id} model={model}>
            {outlook && model === large && <Expected outlook={outlook} />}
            {!installing && (showsAll || (model.spareBytes ?? 0) > WORTH_FREEING) && <SpareDownload model={model} />}
            {showsAll && !installing && <ModelActions model={model} inUse={model === inUse && !server} />}
          </ModelRow>
        ))}
      </ul>
      {failure && (
        <Notice failure action={{ label: "Try again", run: failure.retry }}>
          {failure.message}
        </Notice>
      )}
      {missing.length > 0 && !installing && !failure && (
        <Button kind="primary" icon={ArrowDownToLine} onClick={() => void installModels(idsOf(missing))}>
          {missing.some(({ fetchedBytes }) => fetchedBytes > 0) ? "Resume" : "Download"} {size(toFetch(missing))}
        </Button>
      )}
      {missing.length > 0 && freeBytes !== undefined && (
        <p className="caption">This disk has {size(freeBytes)} free. A download that stops can be resumed.</p>
      )}
      {showsAll && missing.length > 1 && !installing && (
        <p>
          <Button kind="link" onClick={() => attempt(() => installFromFolder(missing))}>
            Install all from a folder…
          </Button>
        </p>
      )}
      {showsAll && <OwnWriter />}
      {!showsAll && models.length > 0 && (
        <p>
          <Button kind="link" onClick={() => setShowsAll(true)}>
            Other models, a server, or install from a folder…
          </Button>
        </p>
      )}
    </div>
  );
}

/** The models, what runs them and what they know. */
export function ModelSettings() {
  return (
    <>
      <Models />
      <Speed />
      <Knowledge />
    </>
  );
}

export function showModels(): Promise<void> {
  void listModels();
  return showDialog((close) => (
    <Dialog title="Models" onClose={close}>
      <ModelSettings />
    </Dialog>
  ));
}

/** For the status line. */
export function InstallStatus() {
  const progress = useModels(({ installing }) => installing?.progress);
  const hasFailed = useModels(({ failure }) => failure !== undefined);
  if (!progress && !hasFailed) return null;
  return (
    <button className="row" onClick={() => void showModels()}>
      <ArrowDownToLine aria-hidden />
      {progress
        ? `${progress.phase === "download" ? "Downloading" : "Preparing"} ${percent(progress)}%`
        : "Download stopped"}
    </button>
  );
}
