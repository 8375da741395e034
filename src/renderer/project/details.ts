import type { Calls } from "../../shared/calls";
import type { Item, ItemDetails, Project, ProjectSettings } from "../../shared/project";
import type { Ask } from "../../shared/rpc";

export type ProjectChanges = Partial<Pick<Project, "title" | "goals">> & { settings?: Partial<ProjectSettings> };

/** Titles, synopses, goals and settings that the writer has changed and the disk does not have yet. */
export class UnsavedDetails {
  private project: ProjectChanges | null = null;
  private readonly items = new Map<string, Partial<ItemDetails>>();

  changeProject(changes: ProjectChanges): void {
    this.project = { ...this.project, ...changes, settings: { ...this.project?.settings, ...changes.settings } };
  }

  changeItem(id: string, changes: Partial<ItemDetails>): void {
    this.items.set(id, { ...this.items.get(id), ...changes });
  }

  /** The project as the writer should see it. */
  over(saved: Project): Project {
    const changed = (items: Item[]): Item[] =>
      this.items.size === 0
        ? items
        : items.map((item) => ({ ...item, ...this.items.get(item.id), children: changed(item.children) }));
    return {
      ...saved,
      ...this.project,
      settings: this.project ? { ...saved.settings, ...this.project.settings } : saved.settings,
      manuscript: changed(saved.manuscript),
      notes: changed(saved.notes),
      bin: changed(saved.bin),
    };
  }

  /** A change stays here until its save has answered, and longer if it was changed again meanwhile. */
  async save(ask: Ask<Calls>, folder: string, exists: (id: string) => boolean, adopt: (saved: Project) => void) {
    const saveProject = async (changes: ProjectChanges) => {
      const saved = await ask("projects.update", { folder, ...changes });
      if (this.project === changes) this.project = null;
      adopt(saved);
    };
    const saveItem = async ([id, changes]: [string, Partial<ItemDetails>]) => {
      const saved = exists(id) ? await ask("binder.update", { folder, id, changes }) : null;
      if (this.items.get(id) === changes) this.items.delete(id);
      if (saved) adopt(saved);
    };
    await Promise.all([this.project && saveProject(this.project), ...[...this.items].map(saveItem)]);
  }
}
