import { TextSelection } from "prosemirror-state";
import { createStore, type StoreApi } from "zustand";
import { bookScenes, flatten, hasText, type Item } from "../../shared/project";
import { FIRST_PLACE, type Place } from "../../shared/settings";
import { locate, positionAt, rangeOf } from "../editor";
import type { OpenProject } from "./open-project";
import type { SceneDocument } from "./scene-document";

export type View = "write" | "graph" | "bible" | "endings" | "outline" | "timeline";
export type OutlineTab = "cards" | "threads" | "clues" | "voices" | "pace";
export type Panel = "goals" | "scene" | "comments" | "find" | "ask" | "continuity";

export interface WorkspaceState extends Omit<Place, "caret"> {
  view: View;
  panel: Panel;
  isPanelOpen: boolean;
  isFinding: boolean;
  /** The caret was last in the pinned text. */
  isAside: boolean;
  /** Whom or what the graph and the bible are about. */
  member: { id: string; name: string } | null;
  /** The bible shows its page of contradictions and loose threads instead. */
  showsContinuity: boolean;
  /** The id of the contradiction in view. */
  finding: string | null;
  outlineTab: OutlineTab;
  /** The thread whose page the outline shows in place of the grid. */
  threadId: string | null;
  /** The field that a command wants the focus in, by its name. The field clears it. */
  wanted: string | null;
}

let wide: MediaQueryList | undefined;

/** Under this width the panel lies over the page, so it closes whenever the writer goes back to the text. */
export const isWide = () => (wide ??= matchMedia("(min-width: 1280px)")).matches;

const isInField = () => document.activeElement?.matches("input, textarea");

/** What of a project lies before the writer: the view, the scene in the page, and the panel beside it. */
export class Workspace {
  readonly store: StoreApi<WorkspaceState>;

  constructor(
    readonly project: OpenProject,
    place: Place = FIRST_PLACE,
  ) {
    this.store = createStore<WorkspaceState>(() => ({
      ...place,
      view: "write",
      panel: "goals",
      isPanelOpen: isWide(),
      isFinding: false,
      isAside: false,
      member: null,
      showsContinuity: false,
      finding: null,
      outlineTab: "cards",
      threadId: null,
      wanted: null,
    }));
    this.leaveWhatHasGone();
    project.store.subscribe(this.leaveWhatHasGone);
    void this.withScene(this.state.sceneId, (document) => {
      const { doc } = document.state;
      const caret = document.id === place.sceneId ? positionAt(doc, place.caret) : document.state.selection.head;
      this.select(document, { from: caret, to: caret }, "focus");
    });
  }

  get state(): WorkspaceState {
    return this.store.getState();
  }

  set(changes: Partial<WorkspaceState>): void {
    this.store.setState(changes);
  }

  /** The scene that the page and the panel are about, once it has been read. */
  get scene(): SceneDocument | undefined {
    return this.project.state.documents.get(this.state.sceneId ?? "");
  }

  /** The id of the text that the caret was last in. */
  get caretId(): string | null {
    return this.state.isAside ? this.state.pinnedId : this.state.sceneId;
  }

  get typingIn(): SceneDocument | undefined {
    return this.project.state.documents.get(this.caretId ?? "");
  }

  /** The scenes that the page shows for an id: itself, or all that a chapter, a part or the manuscript holds. */
  scenesOf(id: string): Item[] {
    const { outline, project } = this.project.state;
    const item = outline.get(id)?.item;
    return item && hasText(item) ? [item] : bookScenes(item?.children ?? project.manuscript);
  }

  open(id: string, { focus = true } = {}): void {
    const scenes = this.scenesOf(id);
    const sceneId = (scenes.find((scene) => scene.id === this.state.sceneId) ?? scenes[0])?.id ?? null;
    const { view } = this.state;
    this.set({ openId: id, sceneId, isAside: false, view: focus ? "write" : view });
    void this.withScene(sceneId, (document) => document.summon(focus ? "focus" : "scroll"));
  }

  /** Goes to some words of a scene and selects them, if they are still there. */
  async reveal(sceneId: string, words: { start: number; text: string }, summons: "focus" | "scroll" = "focus") {
    this.turnTo(sceneId);
    this.set({ view: "write" });
    await this.withScene(sceneId, (document) => {
      const span = locate(document.state.doc, words);
      this.select(document, span ? rangeOf(document.state.doc, span) : document.state.selection, summons);
    });
  }

  /** Puts the caret at an offset in another text, in the page or beside it. A writer who is in a field stays there. */
  goOnIn(document: SceneDocument, offset: number, isAside: boolean): void {
    if (isAside) this.set({ pinnedId: document.id, isAside });
    else this.turnTo(document.id);
    const caret = positionAt(document.state.doc, Math.max(0, offset));
    this.select(document, { from: caret, to: caret }, isInField() ? "scroll" : "focus");
  }

  select(document: SceneDocument, { from, to }: { from: number; to: number }, summons: "focus" | "scroll"): void {
    const { doc, tr } = document.state;
    document.dispatch(tr.setSelection(TextSelection.between(doc.resolve(from), doc.resolve(to))));
    document.summon(summons);
  }

  /** The caret has come into a scene's text. */
  enter(id: string, isAside: boolean): void {
    this.set({ isAside, sceneId: isAside ? this.state.sceneId : id });
    this.uncoverPage();
  }

  uncoverPage(): void {
    if (this.state.isPanelOpen && !isWide()) this.set({ isPanelOpen: false });
  }

  pin(id: string | null): void {
    this.set({ pinnedId: id, isAside: false, view: "write" });
    if (!id) this.scene?.summon();
  }

  showPanel(panel: Panel, wanted: string | null = null): void {
    this.set({ view: "write", panel, isPanelOpen: true, isFocusMode: false, wanted });
  }

  showMember({ id, name }: { id: string; name: string }, view: View = "bible"): void {
    const finding = id === this.state.member?.id && !this.state.showsContinuity && isWide() ? this.state.finding : null;
    this.set({ view, member: { id, name }, showsContinuity: false, finding, isFocusMode: false });
  }

  showOutline(outlineTab: OutlineTab, threadId: string | null = null): void {
    this.set({ view: "outline", outlineTab, threadId, isFocusMode: false });
  }

  showContinuity(): void {
    this.set({ view: "bible", showsContinuity: true, finding: null, isFocusMode: false });
  }

  /** A scroll that holds the scene stays in the page. */
  private turnTo(sceneId: string): void {
    const isInPage = this.scenesOf(this.state.openId).some(({ id }) => id === sceneId);
    this.set({ openId: isInPage ? this.state.openId : sceneId, sceneId, isAside: false });
  }

  /** The page itself says why a scene cannot be read. */
  private async withScene(id: string | null, act: (document: SceneDocument) => void): Promise<void> {
    const document = id ? await this.project.document(id).catch(() => null) : null;
    if (document && id === this.state.sceneId) act(document);
  }

  private readonly leaveWhatHasGone = (): void => {
    const { outline, project } = this.project.state;
    const { openId, sceneId, pinnedId } = this.state;
    if (pinnedId && !outline.has(pinnedId)) this.set({ pinnedId: null, isAside: false });
    const isThere = openId === "manuscript" || outline.has(openId);
    const id = isThere ? openId : (flatten(project.manuscript).find(hasText)?.id ?? "manuscript");
    const scenes = this.scenesOf(id);
    if (isThere && (scenes.some((scene) => scene.id === sceneId) || (!sceneId && scenes.length === 0))) return;
    this.set({ openId: id, sceneId: scenes[0]?.id ?? null });
  };
}

/** Makes one of something for each workspace, when it is first asked for. */
export function perWorkspace<Value>(make: (workspace: Workspace) => Value): (workspace: Workspace) => Value {
  const made = new WeakMap<Workspace, Value>();
  return (workspace) => made.get(workspace) ?? made.set(workspace, make(workspace)).get(workspace)!;
}
