import type { Plugin } from "prosemirror-state";
import { createStore, type StoreApi } from "zustand";
import type { Calls } from "../../shared/calls";
import type { Details, ProjectChanges } from "../../shared/calls/projects";
import type { ItemDetails, Project } from "../../shared/project";
import type { Ask } from "../../shared/rpc";
import { createEditorState } from "../editor";
import { Autosave } from "./autosave";
import { UnsavedDetails } from "./details";
import { type Outline, outlineOf } from "./outline";
import { SceneDocument } from "./scene-document";

const REWATCH_MS = 2000;

export interface ProjectState {
  project: Project;
  outline: Outline;
  /** The scenes and notes that have been opened. */
  documents: ReadonlyMap<string, SceneDocument>;
  /** Goes up whenever the text of any scene changes on disk. */
  revision: number;
  isSaving: boolean;
  saveFailure: string | null;
}

/** The project in the window: what is on disk, and what is on its way there. */
export class OpenProject {
  readonly folder: string;
  readonly store: StoreApi<ProjectState>;
  private saved: Project;
  private readonly closing = new AbortController();
  private readonly details = new UnsavedDetails();
  private readonly autosave: Autosave;

  /** @param pluginsFor Adds to the editor of each scene. */
  constructor(
    project: Project,
    private readonly ask: Ask<Calls>,
    private readonly pluginsFor: (project: OpenProject) => Plugin[] = () => [],
  ) {
    this.folder = project.folder;
    this.saved = project;
    this.store = createStore<ProjectState>(() => ({
      project,
      outline: outlineOf(project),
      documents: new Map(),
      revision: 0,
      isSaving: false,
      saveFailure: null,
    }));
    const exists = (id: string) => this.state.outline.has(id);
    this.autosave = new Autosave(() => this.details.save(ask, this.folder, exists, this.adopt), this.showSaveStatus);
    void this.watch();
  }

  get state(): ProjectState {
    return this.store.getState();
  }

  /** Aborts when the project is closed. */
  get signal(): AbortSignal {
    return this.closing.signal;
  }

  readonly adopt = (saved: Project): void => {
    this.saved = saved;
    const project = this.details.over(saved);
    this.store.setState({ project, outline: outlineOf(project) });
  };

  edit(id: string, changes: Partial<ItemDetails>): void {
    this.details.changeItem(id, changes);
    this.adopt(this.saved);
    this.autosave.touch();
  }

  editProject(changes: ProjectChanges): void {
    this.details.changeProject(changes);
    this.adopt(this.saved);
    this.autosave.touch();
  }

  async document(id: string): Promise<SceneDocument> {
    const { ask, folder } = this;
    const scene = this.state.documents.has(id) ? null : await ask("scenes.read", { folder, id });
    if (scene && !this.state.documents.has(id)) {
      const document = new SceneDocument(scene, {
        ask,
        folder,
        createState: (doc) => createEditorState(doc, () => this.state.project.settings.quotes, this.pluginsFor(this)),
        onSaveStatus: this.showSaveStatus,
      });
      this.store.setState(({ documents }) => ({ documents: new Map(documents).set(id, document) }));
    }
    return this.state.documents.get(id)!;
  }

  get unsavedDetails(): Details {
    return this.details.all;
  }

  get unsavedDocuments(): SceneDocument[] {
    return [...this.state.documents.values()].filter(({ autosave }) => autosave.isPending);
  }

  /** Resolves once all that was typed before the call is on disk. */
  async flush(): Promise<void> {
    await Promise.all(this.autosaves.map((autosave) => autosave.flush()));
  }

  /** Saves, makes a change on disk, and takes in its result. */
  async change<Result extends Project | { project: Project; scenes?: string[] }>(make: () => Promise<Result>) {
    await this.flush();
    const result = await make();
    const { project, scenes = [] } = "project" in result ? result : { project: result };
    this.adopt(project);
    await Promise.all(scenes.map((id) => this.reload(id)));
    return result;
  }

  /** Anything still unsaved is given up, so flush first. */
  async close(): Promise<void> {
    this.closing.abort();
    for (const autosave of this.autosaves) autosave.stop();
    await this.ask("projects.close", { folder: this.folder });
  }

  private get autosaves(): Autosave[] {
    return [this.autosave, ...[...this.state.documents.values()].map(({ autosave }) => autosave)];
  }

  private readonly showSaveStatus = (): void => {
    const { autosaves } = this;
    this.store.setState({
      isSaving: autosaves.some(({ isPending }) => isPending),
      saveFailure: autosaves.find(({ failure }) => failure)?.failure ?? null,
    });
  };

  /** A scene that can no longer be read keeps the text that it has here. */
  private async reload(id: string): Promise<void> {
    const document = this.state.documents.get(id);
    await document?.reload().catch(() => {});
  }

  /** The watch ends if the folder goes away or another window closes the project, and is then taken up again. */
  private async watch(): Promise<void> {
    const { folder, signal } = this;
    while (!signal.aborted) {
      await this.ask(
        "projects.watch",
        { folder },
        {
          signal,
          report: (event) => {
            if (event.kind === "project") return this.adopt(event.project);
            this.store.setState(({ revision }) => ({ revision: revision + 1 }));
            const document = this.state.documents.get(event.id);
            if (document?.version !== event.version && !document?.autosave.isPending) void this.reload(event.id);
          },
        },
      ).catch(() => {});
      await new Promise((resolve) => setTimeout(resolve, REWATCH_MS));
    }
  }
}
