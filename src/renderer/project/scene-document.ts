import { type EditorState, TextSelection, type Transaction } from "prosemirror-state";
import type { Decoration } from "prosemirror-view";
import { createStore, type StoreApi } from "zustand";
import type { Calls } from "../../shared/calls";
import type { Saved } from "../../shared/calls/projects";
import { Collision, isSame, mapOffset, merge } from "../../shared/mapping";
import type { Scene, SceneContent, Waiting } from "../../shared/project";
import type { Ask } from "../../shared/rpc";
import { changeInto, drawLayer, type Layer, offsetAt, positionAt, textOf, toDoc, toProse } from "../editor";
import { Autosave } from "./autosave";

export interface DocumentState extends Omit<SceneContent, "prose"> {
  editor: EditorState;
  waiting: Waiting;
  /** Asks the page to scroll to the selection, and perhaps to take the focus. The page clears it. */
  summons: "scroll" | "focus" | null;
}

export interface DocumentHome {
  ask: Ask<Calls>;
  folder: string;
  createState: (doc: EditorState["doc"]) => EditorState;
  onSaveStatus: () => void;
  onSaved: (saved: Saved) => void;
  /** The change to the project that is under way, if there is one. Saves wait for it. */
  change: () => Promise<void> | undefined;
}

/** The writer's unsaved work, as the content that it started from and what it has made of that. */
export interface Typing {
  from: SceneContent;
  to: SceneContent;
}

/** As the editor would give it back, so that two contents differ only where the writer would see it. */
const asEdited = ({ prose, comments, drafts }: SceneContent) => ({ prose: toProse(toDoc(prose)), comments, drafts });

/** Null where the two collide. */
function tryMerge(base: SceneContent, mine: SceneContent, theirs: SceneContent): SceneContent | null {
  try {
    return merge(base, mine, theirs);
  } catch (error) {
    if (error instanceof Collision) return null;
    throw error;
  }
}

/** A scene or a note that has been opened. It outlives its views, and so does its undo history. */
export class SceneDocument {
  readonly id: string;
  readonly store: StoreApi<DocumentState>;
  readonly autosave: Autosave;
  /** The version on disk that the text here started from. */
  version: string;
  /** That version. */
  private saved: SceneContent & { waiting: Waiting };
  private readonly followers = new Set<(map: (position: number) => number) => void>();

  constructor(
    { id, version, prose, comments, drafts, waiting = {} }: Scene,
    private readonly home: DocumentHome,
  ) {
    this.id = id;
    this.version = version;
    this.saved = { prose, comments, drafts, waiting };
    const editor = home.createState(toDoc(prose));
    this.store = createStore<DocumentState>(() => ({ editor, comments, drafts, waiting, summons: null }));
    this.autosave = new Autosave(this.save, home.onSaveStatus, home.change);
  }

  get state(): EditorState {
    return this.store.getState().editor;
  }

  get content(): SceneContent {
    const { editor, comments, drafts } = this.store.getState();
    return { prose: toProse(editor.doc), comments, drafts };
  }

  get typing(): Typing {
    return { from: this.saved, to: this.content };
  }

  readonly dispatch = (tr: Transaction): void => {
    if (tr.docChanged) this.autosave.touch();
    for (const follower of this.followers) follower((position) => tr.mapping.map(position, -1));
    this.store.setState({ editor: this.state.apply(tr) });
  };

  /** Follows a position through edits, until `stop`. What is typed at it comes after it. */
  follow(position: number): { offset: () => number; stop: () => void } {
    const follower = (map: (position: number) => number) => void (position = map(position));
    this.followers.add(follower);
    return { offset: () => offsetAt(this.state.doc, position), stop: () => void this.followers.delete(follower) };
  }

  /** Keeps a draft or endings with the scene, so that they outlast the window. Undefined removes one. */
  keepWaiting(changes: Waiting): void {
    const { waiting } = this.store.getState();
    if (isSame(waiting, { ...waiting, ...changes })) return;
    this.store.setState({ waiting: { ...waiting, ...changes } });
    this.autosave.touch();
  }

  /** Changes what is kept with the prose. */
  update(change: (kept: DocumentState) => Partial<Omit<SceneContent, "prose">>): void {
    this.store.setState(change);
    this.autosave.touch();
  }

  draw(layer: Layer, decorations: Decoration[]): void {
    this.dispatch(drawLayer(this.state.tr, layer, decorations));
  }

  summon(summons: DocumentState["summons"] = "focus"): void {
    this.store.setState({ summons });
  }

  readonly save = async (): Promise<void> => {
    const { ask, folder } = this.home;
    const { content } = this;
    const { waiting } = this.store.getState();
    const saved = await ask("scenes.save", { folder, id: this.id, base: this.version, content, waiting });
    this.version = saved.version;
    this.saved = { ...content, waiting };
    this.home.onSaved(saved);
  };

  /** Takes in the text on disk, unless something here is unsaved: saving that keeps both versions. */
  async reload(): Promise<void> {
    const known = this.version;
    const scene = await this.home.ask("scenes.read", { folder: this.home.folder, id: this.id });
    while (this.home.change()) await this.home.change();
    if (!this.autosave.isPending && this.version === known && scene.version !== known) this.takeIn(scene);
  }

  /**
   * Takes in a version that this window has brought about, with the writer's unsaved work carried over.
   * Where the two collide the writer's text stays, on its old version, and so saving keeps both.
   */
  takeIn(scene: Scene, { from, to }: Typing = this.typing): void {
    const stored = asEdited(scene);
    const merged = tryMerge(asEdited(from), asEdited(to), stored);
    if (merged) {
      const own = this.store.getState().waiting;
      const waiting = scene.waiting ?? {};
      if (isSame(own, this.saved.waiting) && !isSame(own, waiting)) this.store.setState({ waiting });
      this.version = scene.version;
      this.saved = { ...stored, waiting };
    }
    if (!isSame(merged, stored)) this.autosave.touch();
    this.show(merged ?? to);
  }

  /** The selection stays with its words. */
  private show({ prose, comments, drafts }: SceneContent): void {
    const { doc, selection } = this.state;
    const tr = changeInto(this.state, toDoc(prose));
    const map = (position: number) =>
      positionAt(tr.doc, mapOffset(textOf(doc), textOf(tr.doc), offsetAt(doc, position)));
    if (tr.docChanged) {
      tr.setSelection(
        TextSelection.between(tr.doc.resolve(map(selection.anchor)), tr.doc.resolve(map(selection.head))),
      );
      for (const follower of this.followers) follower(map);
    }
    this.store.setState({ editor: this.state.apply(tr), comments, drafts });
  }

  /** For after a split or a merge, half of which an undo in this scene alone would take back. */
  forgetHistory(): void {
    const fresh = this.home.createState(this.state.doc);
    this.store.setState({ editor: fresh.apply(fresh.tr.setSelection(this.state.selection)) });
  }
}
