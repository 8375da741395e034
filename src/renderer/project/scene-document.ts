import type { EditorState, Transaction } from "prosemirror-state";
import type { Decoration } from "prosemirror-view";
import { createStore, type StoreApi } from "zustand";
import type { Calls } from "../../shared/calls";
import type { Scene, SceneContent } from "../../shared/project";
import type { Ask } from "../../shared/rpc";
import { changeInto, drawLayer, type Layer, toDoc, toProse } from "../editor";
import { Autosave } from "./autosave";

export interface DocumentState extends Omit<SceneContent, "prose"> {
  editor: EditorState;
  /** Asks the page to scroll to the selection, and perhaps to take the focus. The page clears it. */
  summons: "scroll" | "focus" | null;
}

export interface DocumentHome {
  ask: Ask<Calls>;
  folder: string;
  createState: (doc: EditorState["doc"]) => EditorState;
  onSaveStatus: () => void;
}

/** A scene or a note that has been opened. It outlives its views, and so does its undo history. */
export class SceneDocument {
  readonly id: string;
  readonly store: StoreApi<DocumentState>;
  readonly autosave: Autosave;
  /** The version on disk that the text here started from. */
  version: string;

  constructor(
    { id, version, prose, comments, drafts }: Scene,
    private readonly home: DocumentHome,
  ) {
    this.id = id;
    this.version = version;
    const editor = home.createState(toDoc(prose));
    this.store = createStore<DocumentState>(() => ({ editor, comments, drafts, summons: null }));
    this.autosave = new Autosave(this.save, home.onSaveStatus);
  }

  get state(): EditorState {
    return this.store.getState().editor;
  }

  get content(): SceneContent {
    const { editor, comments, drafts } = this.store.getState();
    return { prose: toProse(editor.doc), comments, drafts };
  }

  readonly dispatch = (tr: Transaction): void => {
    if (tr.docChanged) this.autosave.touch();
    this.store.setState({ editor: this.state.apply(tr) });
  };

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
    const saved = await ask("scenes.save", { folder, id: this.id, base: this.version, content: this.content });
    this.version = saved.version;
  };

  /** Takes in the text on disk, unless something here is unsaved: saving that keeps both versions. */
  async reload(): Promise<void> {
    const known = this.version;
    const { version, prose, comments, drafts } = await this.home.ask("scenes.read", {
      folder: this.home.folder,
      id: this.id,
    });
    if (this.autosave.isPending || this.version !== known || version === known) return;
    this.version = version;
    this.store.setState({ editor: this.state.apply(changeInto(this.state, toDoc(prose))), comments, drafts });
  }

  /** For after a split or a merge, half of which an undo in this scene alone would take back. */
  forgetHistory(): void {
    const fresh = this.home.createState(this.state.doc);
    this.store.setState({ editor: fresh.apply(fresh.tr.setSelection(this.state.selection)) });
  }
}
