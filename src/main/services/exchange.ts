import path from "node:path";
import type { exchangeCalls } from "../../shared/calls/exchange";
import type { projectCalls } from "../../shared/calls/projects";
import { Problem } from "../../shared/problem";
import { bookScenes, flatten, ItemContent, type Project } from "../../shared/project";
import type { Ask, Handlers, Job } from "../../shared/rpc";
import type { Place, PlacedScene, Revision } from "../formats";
import { restartable, type StartProcess } from "./engine-process";
import { writeExport } from "./exchange-export";
import type { workCalls } from "./exchange-work";
import { appFolder } from "./folders";
import { formats } from "./story-file";

const PLANNER_IDLE_MS = 60_000;
const STOPPED = "The work stopped before it was done, perhaps for lack of memory. Your text is safe: try again.";

/** Each item's holder, and the item that follows it there. */
function placesIn({ manuscript }: Project) {
  const holders = [{ id: "manuscript", kind: undefined, title: "", children: manuscript }, ...flatten(manuscript)];
  return new Map(
    holders.flatMap(({ id, kind, title, children }) => {
      const holder = { id, kind, title, size: children.length };
      return children.map((item, at) => [item.id, { holder, next: children[at + 1]?.id ?? null }] as const);
    }),
  );
}

function inBinder(project: Project, { relation, id }: Place): { parent: string; before: string | null } {
  if (relation === "into") return { parent: id, before: null };
  const { holder, next } = placesIn(project).get(id)!;
  return { parent: holder.id, before: relation === "before" ? id : next };
}

interface Surroundings {
  projects: Handlers<typeof projectCalls>;
  startProcess: StartProcess;
}

/** Import, export and the return of an edited copy. Open projects are changed only through `projects`. */
export function exchangeService({ projects, startProcess }: Surroundings) {
  const start = () => startProcess(path.join(appFolder(), "out", "main", "exchange.js"), process.env);
  // The dialog asks for a plan at each tick, which is too often to start a process.
  const planner = restartable<typeof workCalls>(start, PLANNER_IDLE_MS);

  /** Gives some work a process of its own, so that saving never waits for it and a cancel is at once. */
  async function apart<Result>(work: (ask: Ask<typeof workCalls>) => Promise<Result>): Promise<Result> {
    const worker = restartable<typeof workCalls>(start);
    try {
      return await work(worker.ask);
    } catch (error) {
      throw error instanceof Problem && error.code === "engine-stopped" ? new Problem(STOPPED) : error;
    } finally {
      worker.stop();
    }
  }

  async function scenesOf(folder: string, job: Job): Promise<PlacedScene[]> {
    const project = await projects["projects.open"]({ folder, takeOver: false }, job);
    const places = placesIn(project);
    const inBook = new Set(bookScenes(project.manuscript).map(({ id }) => id));
    const items = flatten(project.manuscript).filter(({ kind }) => kind === "scene");
    const titles = new Map(items.map(({ id, title }) => [id, title]));
    const read = await projects["scenes.readMany"]({ folder, ids: [...titles.keys()] }, job);
    return read.map((scene) => {
      const { id } = scene;
      return { ...scene, title: titles.get(id)!, isInBook: inBook.has(id), holder: places.get(id)!.holder };
    });
  }

  async function revise(folder: string, { rewritten, moved, added, renamed, cut }: Revision, job: Job) {
    const reason = "Before taking an edited copy’s changes";
    let { project } = await projects["projects.rewrite"]({ folder, reason, scenes: rewritten }, job);
    for (const { id, place } of moved) {
      const to = inBinder(project, place);
      if (to.before !== id) project = await projects["binder.move"]({ folder, id, ...to }, job);
    }
    for (const { item, place } of added) {
      const input = { folder, item: ItemContent.parse(item), ...inBinder(project, place) };
      ({ project } = await projects["binder.add"](input, job));
    }
    for (const { id, title } of renamed)
      project = await projects["binder.update"]({ folder, id, changes: { title } }, job);
    for (const id of cut) project = await projects["binder.bin"]({ folder, id }, job);
    return project;
  }

  const handlers: Handlers<typeof exchangeCalls> = {
    "exchange.preview": (input, job) => apart((ask) => ask("preview", input, job)),

    async "exchange.import"(input, job) {
      const { home: parent } = await projects["library.recent"]({}, job);
      const folder = await apart(async (ask) => {
        await ask("prepareImport", input, job);
        job.signal.throwIfAborted();
        job.report("Making the project…");
        const abandon = () => void ask("abandonImport", {}).catch(() => {});
        job.signal.addEventListener("abort", abandon);
        return ask("finishImport", { parent }).finally(() => job.signal.removeEventListener("abort", abandon));
      });
      return projects["projects.open"]({ folder, takeOver: false }, job);
    },

    "exchange.plan": (input, job) => planner.ask("plan", input, job),

    async "exchange.export"(input, job) {
      const exported = await apart(async (ask) => {
        await ask("prepareExport", input, job);
        job.signal.throwIfAborted();
        return ask("finishExport", {});
      });
      // Deleted words go out only when they are asked for each time.
      const settings = { exportChoices: { ...input.choices, trackSince: null } };
      try {
        await projects["projects.update"]({ folder: input.folder, settings }, job);
      } catch {
        exported.warnings.push("The project could not be saved, so these choices were not remembered.");
      }
      return exported;
    },

    async "exchange.save"({ folder, file, content, replace }) {
      const { withoutControls } = await formats();
      const bytes =
        "text" in content ? Buffer.from(withoutControls(content.text)) : Buffer.from(content.base64, "base64");
      return writeExport(folder, file, bytes, replace);
    },

    async "exchange.compare"(input, job) {
      const book = await scenesOf(input.folder, job);
      return apart((ask) => ask("compare", { ...input, book }, job));
    },

    async "exchange.take"(input, job) {
      const book = await scenesOf(input.folder, job);
      return revise(input.folder, await apart((ask) => ask("revise", { ...input, book }, job)), job);
    },
  };
  return { handlers, close: () => planner.stop() };
}
