import { withEntries } from "../../shared/book";
import type { Calls } from "../../shared/calls";
import type { Details, ProjectChanges } from "../../shared/calls/projects";
import type { Item, ItemDetails, Project } from "../../shared/project";
import type { Ask } from "../../shared/rpc";

/** Titles, synopses, goals, settings and bible entries that the writer has changed and the disk does not have yet. */
export class UnsavedDetails {
  private project: ProjectChanges | null = null;
  private readonly items = new Map<string, Partial<ItemDetails>>();

  changeProject(changes: ProjectChanges): void {
    const settings = { ...this.project?.settings, ...changes.settings };
    this.project = { ...this.project, ...changes, settings, entries: { ...this.project?.entries, ...changes.entries } };
  }

  get all(): Details {
    return { project: this.project ?? undefined, items: Object.fromEntries(this.items) };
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
    const { entries, settings, ...rest } = this.project ?? {};
    return {
      ...saved,
      ...rest,
      settings: settings ? { ...saved.settings, ...settings } : saved.settings,
      bibleEntries: entries ? withEntries(saved.bibleEntries, entries) : saved.bibleEntries,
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
