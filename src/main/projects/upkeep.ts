/** What an open project does unasked: it notices outside changes, and takes snapshots and backups. */
import { type FSWatcher, watch } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { messageOf } from "../../shared/problem";
import { hasText } from "../../shared/project";
import type { Backups } from "./backups";
import { queue } from "../../shared/queue";
import { batches, failWith, mapFiles } from "./disk";
import { gather } from "./gather";
import { mergeRivals } from "./rivals";
import type { Store } from "./store";

/** In milliseconds. */
export const RHYTHM = {
  /** After opening, so that the editor comes first. */
  start: 1500,
  /** After a file has changed, so that whoever is writing it can finish. */
  settle: 250,
  /** Between two readings of every scene, for drives that report no changes. */
  sweep: 60_000,
  snapshot: 10 * 60_000,
  backup: 60 * 60_000,
};

/** Reads scenes again, by default all of them, a few at a time so that a save never waits long. */
async function reread(store: Store, names?: Set<string>): Promise<void> {
  const before = store.view();
  await store.run(() => store.relist());
  const entries = store.binder.filter((entry) => hasText(entry) && (names?.has(entry.id) ?? true));
  for (const batch of batches(entries)) await store.run(() => mapFiles(batch, ({ id }) => store.tryRead(id)));
  await store.run(() => mergeRivals(store)).catch(() => {});
  if (!isDeepStrictEqual(before, store.view())) store.announce();
}

/** Only the reading holds up the project: the zip is made while saves go on. */
const capture = (store: Store, what: string) =>
  store.run(async () => ({ contents: await gather(store), project: store.view() }), what);

async function autoSnapshot(store: Store): Promise<void> {
  const what = "Couldn’t take a snapshot";
  await store.run(() => store.lock.hold(), what);
  const { contents, project } = await capture(store, what);
  await store.history.add(contents, { kind: "automatic", name: "", words: project.words }).catch(failWith(what));
}

export async function backUp(store: Store, backups: Backups): Promise<void> {
  const what = "Couldn’t back up";
  const { contents, project } = await capture(store, what);
  await backups.add(contents, project).catch(failWith(what));
}

/** Returns a function that stops it, after a last snapshot and backup. */
export function startUpkeep(store: Store, backups: Backups, rhythm = RHYTHM): () => Promise<void> {
  const inTurn = queue();
  const changed = new Set<string>();
  let settling: NodeJS.Timeout | undefined;

  // A folder that cannot be read is reported by the next save.
  const look = (names?: Set<string>) => inTurn(() => reread(store, names)).catch(() => {});
  /** A failure stays among the project's notices until the same work succeeds. */
  async function keep(subject: string, work: () => Promise<void>): Promise<void> {
    const failure = await inTurn(work).then(() => undefined, messageOf);
    if (failure === store.notices.get(subject)) return;
    if (failure) store.notices.set(subject, failure);
    else store.notices.delete(subject);
    store.announce();
  }
  const snapshot = () => keep("snapshots", () => autoSnapshot(store));
  const backup = () =>
    keep("backups", () => (store.state.manifest.settings.backups ? backUp(store, backups) : Promise.resolve()));

  function notice(_event: string, file: string | null) {
    changed.add(path.parse(file ?? "").name);
    settling ??= setTimeout(() => {
      void look(new Set(changed));
      changed.clear();
      settling = undefined;
    }, rhythm.settle).unref();
  }

  const watchers = [store.folder, path.join(store.folder, "scenes")].flatMap((folder): FSWatcher[] => {
    try {
      return [watch(folder, { persistent: false }, notice).on("error", () => {})];
    } catch {
      return []; // The sweep covers a folder that cannot be watched.
    }
  });
  const timers = [
    setTimeout(() => void Promise.all([look(), snapshot(), backup()]), rhythm.start),
    setInterval(() => void look(), rhythm.sweep),
    setInterval(() => void snapshot(), rhythm.snapshot),
    setInterval(() => void backup(), rhythm.backup),
  ].map((timer) => timer.unref());

  return async () => {
    for (const watcher of watchers) watcher.close();
    for (const timer of [...timers, settling]) clearTimeout(timer);
    await snapshot();
    await backup();
  };
}
