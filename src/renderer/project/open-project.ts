import type { Plugin } from "prosemirror-state";
import { createStore, type StoreApi } from "zustand";
import type { Calls } from "../../shared/calls";
import type { Changed, Details, ProjectChanges } from "../../shared/calls/projects";
import type { ItemDetails, Project, Scene } from "../../shared/project";
import { queue } from "../../shared/queue";
import type { Ask } from "../../shared/rpc";
import { createEditorState } from "../editor";
import { Autosave } from "./autosave";
import { countsAfter, countsOf, type LatestCounts } from "./counts";
import { UnsavedDetails } from "./details";
import { News } from "./news";
import { type Outline, outlineOf } from "./outline";
import { SceneDocument } from "./scene-document";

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

type Outcome = Project | { project: Project; scenes?: string[] };

/** Brings the documents into line with the scenes that a change has written. */
type TakeIn<Result> = (written: Map<string, Scene>, result: Result) => void;

/** The project in the window: what is on disk, and what is on its way there. */
export class OpenProject {
  readonly folder: string;
  readonly store: StoreApi<ProjectState>;
  readonly counts: StoreApi<LatestCounts>;
  private saved: Project;
  private readonly closing = new AbortController();
  private readonly details = new UnsavedDetails();
  private readonly autosave: Autosave;
  private readonly inTurn = queue();
  private readonly news = new News({
    onProject: (project) => this.adopt(project),
    onScenes: (versions) => this.catchUp(versions),
  });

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
    this.counts = createStore(() => countsOf(project));
    const exists = (id: string) => this.state.outline.has(id);
    this.autosave = new Autosave(
      () => this.details.save(ask, this.folder, exists, this.adopt),
      this.showSaveStatus,
      this.changeUnderWay,
    );
    void this.news.watch(ask, this.folder, this.signal);
  }

  get state(): ProjectState {
    return this.store.getState();
  }

  /** Aborts when the project is closed. */
  get signal(): AbortSignal {
    return this.closing.signal;
  }

  readonly adopt = (saved: Project): void => {
    if (saved !== this.saved) this.counts.setState(countsOf(saved));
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
    return this.state.documents.get(id) ?? this.documentOf(await this.ask("scenes.read", { folder: this.folder, id }));
  }

  /** Opens several scenes at one go. Damaged ones are left out. */
  async readAll(wanted: string[]): Promise<void> {
    const ids = wanted.filter((id) => !this.state.documents.has(id));
    if (ids.length === 0) return;
    for (const scene of await this.ask("scenes.readMany", { folder: this.folder, ids })) this.documentOf(scene);
  }

  /** The scene's document, which is made from what is given if there is none yet. */
  documentOf(scene: Scene): SceneDocument {
    const known = this.state.documents.get(scene.id);
    if (known) return known;
    const document = new SceneDocument(scene, {
      ask: this.ask,
      folder: this.folder,
      createState: (doc) => createEditorState(doc, () => this.state.project.settings.quotes, this.pluginsFor(this)),
      onSaveStatus: this.showSaveStatus,
      onSaved: (saved) =>
        this.counts.setState((before) => countsAfter(before, this.state.outline.get(scene.id), saved)),
      change: this.changeUnderWay,
    });
    this.store.setState(({ documents }) => ({ documents: new Map(documents).set(scene.id, document) }));
    return document;
  }

  /** For a scene whose text, saved or not, is now in another. */
  discard(document: SceneDocument): void {
    document.autosave.stop();
    this.store.setState(({ documents }) => ({
      documents: new Map([...documents].filter(([id]) => id !== document.id)),
    }));
    this.showSaveStatus();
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

  /**
   * Makes a change on disk, and takes in its result. When `make` is called, every document is just as it is saved.
   * What is typed from then on is carried through the change. `make` must not wait for a save.
   * @param takeIn For a change that moves text between scenes. It is given all that were written, open or not.
   */
  change<Result extends Outcome>(make: () => Promise<Result>, takeIn?: TakeIn<Result>): Promise<Result> {
    return this.inTurn(async () => {
      do await this.flush();
      while (this.autosaves.some(({ isPending }) => isPending));
      // Nothing is saved or shown meanwhile, so that the result arrives at one go.
      const release = this.news.hold();
      try {
        const result = await make();
        const { project, scenes = [] } = "project" in result ? result : { project: result };
        this.news.hear({ kind: "project", project });
        const ids = scenes.filter((id) => takeIn ?? this.state.documents.has(id));
        const written = ids.length > 0 ? await this.ask("scenes.readMany", { folder: this.folder, ids }) : [];
        if (takeIn) takeIn(new Map(written.map((scene) => [scene.id, scene])), result);
        else for (const scene of written) this.state.documents.get(scene.id)?.takeIn(scene);
        return result;
      } finally {
        release();
      }
    });
  }

  /** Takes back a replace or a rewrite, and keeps all that was written since. If it cannot, it throws and changes nothing. */
  async undo({ snapshot }: Changed): Promise<void> {
    await this.change(() => this.ask("projects.undo", { folder: this.folder, snapshot }));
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

  private readonly changeUnderWay = () => this.news.held;

  /** Reads again the documents that the disk has left behind. One that cannot be read keeps the text that it has. */
  private catchUp(versions: Map<string, string>): void {
    for (const [id, version] of versions) {
      const document = this.state.documents.get(id);
      if (document && document.version !== version && !document.autosave.isPending) document.reload().catch(() => {});
    }
    this.store.setState(({ revision }) => ({ revision: revision + 1 }));
  }
}
