import { create } from "zustand";
import { sum } from "../../shared/lists";
import type { InstallProgress, ModelState } from "../../shared/models";
import { messageOf } from "../../shared/problem";
import type { Server } from "../../shared/server";
import { ask } from "../bridge";
import { changeSettings, useSettings } from "../settings";
import { acrossReloads, afterReload } from "./across-reloads";

interface Installing {
  ids: string[];
  progress?: InstallProgress;
  secondsLeft?: number;
  pause: () => void;
}

interface ModelsState {
  models?: ModelState[];
  freeBytes?: number;
  installing?: Installing;
  /** What went wrong, and the way to pick up from there. */
  failure?: { message: string; retry: () => Promise<void> };
}

/** An install carries on whichever view is open. */
export const useModels = create<ModelsState>(() => ({}));

export async function listModels(): Promise<void> {
  try {
    useModels.setState(await ask("models.list", {}));
  } catch (error) {
    const retry = () => (useModels.setState({ failure: undefined }), listModels());
    useModels.setState({ failure: { message: messageOf(error), retry } });
  }
}

/** Estimates the time left in a phase from the pace since it began. */
function pace() {
  let first: InstallProgress & { time: number };
  return (progress: InstallProgress): number | undefined => {
    if (first?.model !== progress.model || first.phase !== progress.phase) first = { ...progress, time: Date.now() };
    const seconds = (Date.now() - first.time) / 1000;
    const gained = progress.done - first.done;
    return seconds > 2 && gained > 0 ? ((progress.total - progress.done) * seconds) / gained : undefined;
  };
}

/** From the hub, or from a folder. A writer that is installed here becomes the one in use. */
export async function installModels(ids: string[], folder?: string): Promise<void> {
  const controller = new AbortController();
  const installing = { ids, pause: () => controller.abort() };
  const timeLeft = pace();
  useModels.setState({ installing, failure: undefined });
  function report(progress: InstallProgress) {
    if (progress.model !== useModels.getState().installing?.progress?.model) void listModels();
    useModels.setState({ installing: { ...installing, progress, secondsLeft: timeLeft(progress) } });
  }
  try {
    const input = { ids, folder };
    await acrossReloads("install", input, ask("models.install", input, { signal: controller.signal, report }));
    const writer = useModels.getState().models?.find(({ id, role }) => role === "writer" && ids.includes(id));
    if (writer) changeSettings({ writer: writer.id });
  } catch (error) {
    const failure = { message: messageOf(error), retry: () => installModels(ids, folder) };
    if (!controller.signal.aborted) useModels.setState({ failure });
  }
  await listModels();
  useModels.setState({ installing: undefined });
}

afterReload<{ ids: string[]; folder?: string }>("install", ({ ids, folder }) => installModels(ids, folder));

export async function removeModel(id: string): Promise<void> {
  await ask("models.remove", { id });
  if (useSettings.getState().writer === id) changeSettings({ writer: null });
  await listModels();
}

export async function dropDownload(id: string): Promise<void> {
  await ask("models.trim", { id });
  await listModels();
}

export const toFetch = (models: ModelState[]) => sum(models.map((model) => model.downloadBytes - model.fetchedBytes));

/** The writer's choice of server, or of model unless it has been removed since. */
export function chosenWriter(): { model?: string; server?: Server } {
  const { writer, server } = useSettings.getState();
  if (server) return { server };
  return { model: useModels.getState().models?.find(({ id, installed }) => installed && id === writer)?.id };
}

/** The installed writer that is used when no server is. */
export function useLocalWriter(): ModelState | undefined {
  const [models = [], chosen] = [useModels((state) => state.models), useSettings(({ writer }) => writer)];
  const writers = models.filter(({ role, installed }) => role === "writer" && installed);
  return writers.find(({ id }) => id === chosen) ?? writers[0];
}

export const size = (bytes: number) =>
  bytes < 1e9 ? `${Math.round(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
