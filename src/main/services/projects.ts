import os from "node:os";
import path from "node:path";
import type { historyCalls } from "../../shared/calls/history";
import type { projectCalls } from "../../shared/calls/projects";
import type { Handlers } from "../../shared/rpc";
import * as projects from "../projects";

type Calls = typeof projectCalls & typeof historyCalls;

/** With `THROUGHLINE_HOME` set, nothing is made outside it unasked. */
const documentsFolder = (home: string) =>
  process.env.THROUGHLINE_HOME ? path.join(home, "projects") : path.join(os.homedir(), "Documents", "Throughline");

const READ = "Couldn’t read the project";

/** The library, open projects and their history. Await `close` before the process ends. */
export function projectService(options: Partial<projects.OpenProjectsOptions> & { home: string }) {
  const documents = options.documents ?? documentsFolder(options.home);
  const openProjects = new projects.OpenProjects({ ...options, documents });

  /** A handler that does its work on an open project, in its turn. */
  const on =
    <Input extends { folder: string }, Result>(
      work: (store: projects.Store, input: Input) => Result | Promise<Result>,
      failure?: string,
    ) =>
    async (input: Input) => {
      const store = await openProjects.store(input.folder);
      return store.run(() => work(store, input), failure);
    };

  const handlers: Handlers<Calls> = {
    "library.recent": async () => ({ projects: await openProjects.recent(), home: documents }),
    "library.forget": ({ folder }) => openProjects.library.forget(folder),
    "library.relocate": ({ folder, to }) => openProjects.relocate(folder, to),
    "library.rename": ({ folder, title }) =>
      openProjects.visit(folder, (store) => projects.updateProject(store, { title })),
    "library.duplicate": ({ folder }) => openProjects.copy(folder, path.dirname(folder)),

    "projects.create": ({ content, parent }) => openProjects.create(content, parent),
    "projects.open": ({ folder, takeOver }) => openProjects.open(folder, takeOver),
    "projects.close": ({ folder }) => openProjects.close(folder),
    async "projects.watch"({ folder }, { signal, report }) {
      const store = await openProjects.store(folder);
      if (signal.aborted) return;
      store.events.on("event", report);
      report({ kind: "project", project: store.view() });
      await new Promise<unknown>((stop) => {
        signal.addEventListener("abort", stop);
        store.events.once("closed", () => stop(null));
      });
      store.events.off("event", report);
    },
    "projects.update": on((store, changes) => projects.updateProject(store, changes)),
    "projects.book": on(projects.savedBook, READ),
    "projects.texts": on(
      async (store) => (await projects.savedBook(store)).scenes.map(({ id, text }) => ({ id, text })),
      READ,
    ),
    "projects.saveCopy": ({ folder, parent, unsaved, ...details }) =>
      openProjects.copy(folder, parent, {
        ...details,
        scenes: new Map(unsaved.map(({ id, content }) => [id, content])),
      }),
    "projects.find": on((store, { query }) => projects.find(store, query), READ),
    "projects.replace": on((store, { query, replacement, scenes }) =>
      projects.replace(store, query, replacement, scenes),
    ),
    "projects.rewrite": on((store, { reason, scenes, ...details }) => projects.rewrite(store, reason, scenes, details)),
    "projects.undo": on((store, { snapshot }) => projects.undoChange(store, snapshot)),

    "binder.add": on((store, { item, parent, before }) => projects.addItem(store, item, parent, before)),
    "binder.update": on((store, { id, changes }) => projects.updateItem(store, id, changes)),
    "binder.move": on((store, { id, parent, before }) => projects.moveItem(store, id, parent, before)),
    "binder.bin": on((store, { id }) => projects.moveItem(store, id, "bin", null)),
    "binder.restore": on((store, { id }) => projects.restoreItem(store, id)),
    "binder.emptyBin": on(projects.emptyBin),
    "binder.split": on((store, { id, version, offset, title }) =>
      projects.splitScene(store, id, version, offset, title),
    ),
    "binder.merge": on((store, { id, next }) => projects.mergeScenes(store, id, next)),

    "scenes.read": on((store, { id }) => projects.openScene(store, id), READ),
    "scenes.readMany": on((store, { ids }) => projects.openScenes(store, ids), READ),
    "scenes.save": on((store, { id, base, content, waiting }) => projects.saveScene(store, id, base, content, waiting)),

    "history.list": on((store) => store.history.list(), READ),
    "history.take": on((store, { name }) => projects.takeSnapshot(store, "named", name), "Couldn’t take a snapshot"),
    "history.delete": on((store, { snapshot }) => store.history.remove(snapshot), "Couldn’t delete the snapshot"),
    "history.compare": on((store, { snapshot }) => projects.compareSnapshot(store, snapshot), READ),
    "history.compareDetails": on((store, { snapshot }) => projects.compareDetails(store, snapshot), READ),
    "history.restoreDetails": on((store, { snapshot }) => projects.restoreDetails(store, snapshot), "Couldn’t restore"),
    "history.restore": on(
      (store, { snapshot, scenes }) => projects.restoreSnapshot(store, snapshot, scenes),
      "Couldn’t restore",
    ),

    "backups.list": ({ folder }) => openProjects.listBackups(folder),
    "backups.secondPlace": () => openProjects.backups.secondPlace(),
    "backups.chooseSecond": ({ folder, parent }) => openProjects.chooseSecondPlace(folder, parent),
    "backups.take": async ({ folder }) => projects.backUp(await openProjects.store(folder), openProjects.backups),
    "backups.restore": ({ folder, backup }) => openProjects.restoreBackup(folder, backup),

    "conflicts.compare": on((store, { conflict }) => projects.compareConflict(store, conflict), READ),
    "conflicts.resolve": on((store, { conflict, keep }) => projects.resolveConflict(store, conflict, keep)),
  };

  return { handlers, close: () => openProjects.closeAll() };
}
