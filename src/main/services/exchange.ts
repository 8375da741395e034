import { createHash } from "node:crypto";
import type { exchangeCalls } from "../../shared/calls/exchange";
import type { projectCalls } from "../../shared/calls/projects";
import { Problem } from "../../shared/problem";
import { bookScenes, flatten, ItemContent, type Project, ProjectContent } from "../../shared/project";
import type { Handlers, Job } from "../../shared/rpc";
import type { PlacedScene } from "../formats";
import { readProject } from "../projects";
import { exportProject, formats, previewFile, readImport, writeExport } from "./story-file";

/** Each item's holder, and the item that follows it there. */
function placesIn({ manuscript }: Project) {
  const holders = [{ id: "manuscript", title: "", children: manuscript }, ...flatten(manuscript)];
  return new Map(
    holders.flatMap(({ id, title, children }) =>
      children.map((item, at) => [item.id, { holder: { id, title }, next: children[at + 1]?.id ?? null }] as const),
    ),
  );
}

/** Import, export and the return of an edited copy. Open projects are changed only through `projects`. */
export function exchangeService({ projects }: { projects: Handlers<typeof projectCalls> }) {
  async function compare(folder: string, file: string, job: Job) {
    const { manuscript, leftOut } = await readImport(file);
    const project = await projects["projects.open"]({ folder, takeOver: false }, job);
    const [items, places] = [bookScenes(project.manuscript), placesIn(project)];
    const titles = new Map(items.map(({ id, title }) => [id, title]));
    const read = await projects["scenes.readMany"]({ folder, ids: [...titles.keys()] }, job);
    const scenes = read.map((scene): PlacedScene => ({
      ...scene,
      title: titles.get(scene.id)!,
      holder: places.get(scene.id)!.holder,
    }));
    const copy = (await formats()).compareCopy(scenes, manuscript);
    const stamp = createHash("sha256")
      .update(JSON.stringify([read.map(({ version }) => version), copy.changes]))
      .digest("hex");
    return { copy, stamp, leftOut, places, first: scenes[0]! };
  }

  const handlers: Handlers<typeof exchangeCalls> = {
    "exchange.preview": ({ file }) => previewFile(file),

    async "exchange.import"({ file, title, notChapters }, job) {
      const { adopt, withoutHeadings } = await formats();
      const { manuscript } = await readImport(file);
      const sections = withoutHeadings(manuscript.sections, notChapters);
      const content = ProjectContent.parse(
        adopt({ ...manuscript, title: title?.trim() || manuscript.title, sections }),
      );
      job.signal.throwIfAborted();
      return projects["projects.create"]({ content }, job);
    },

    "exchange.plan": async ({ folder, choices }) => (await formats()).compile(await readProject(folder), choices).plan,

    async "exchange.export"({ folder, file, choices, replace }, job) {
      const exported = await exportProject(folder, file, () => choices, replace);
      try {
        await projects["projects.update"]({ folder, settings: { exportChoices: choices } }, job);
      } catch {
        exported.warnings.push("The project could not be saved, so these choices were not remembered.");
      }
      return exported;
    },

    "exchange.save": ({ folder, file, content, replace }) =>
      writeExport(
        folder,
        file,
        "text" in content ? Buffer.from(content.text) : Buffer.from(content.base64, "base64"),
        replace,
      ),

    async "exchange.compare"({ folder, file }, job) {
      const { copy, stamp, leftOut } = await compare(folder, file, job);
      return { stamp, changes: copy.changes, matched: copy.matched, absent: copy.absent, leftOut };
    },

    async "exchange.take"({ folder, file, stamp, changes }, job) {
      const { copy, places, first, ...now } = await compare(folder, file, job);
      if (now.stamp !== stamp)
        throw new Problem("The project or the copy has changed, so compare them again.", "stale");
      const { rewritten, added, renamed, cut } = copy.revision(changes);
      const reason = "Before taking an edited copy’s changes";
      let { project } = await projects["projects.rewrite"]({ folder, reason, scenes: rewritten }, job);
      for (const { after, title, content } of added) {
        const item = ItemContent.parse({ kind: "scene", title, ...content });
        const place = { parent: (after ?? first).holder.id, before: after ? places.get(after.id)!.next : first.id };
        ({ project } = await projects["binder.add"]({ folder, item, ...place }, job));
      }
      for (const { id, title } of renamed)
        project = await projects["binder.update"]({ folder, id, changes: { title } }, job);
      for (const id of cut) project = await projects["binder.bin"]({ folder, id }, job);
      return project;
    },
  };
  return { handlers };
}
