import "prosemirror-view/style/prosemirror.css";
import { EditorView } from "prosemirror-view";
import { memo, useEffect, useLayoutEffect, useRef, useState } from "react";
import { NameCard } from "../bible";
import { adoptComments } from "../comments";
import { Margin } from "../continuity";
import { DraftCard } from "../drafts";
import { type Workspace, type SceneDocument, useWorkspace, useWorkspaceState } from "../project";
import { SpeakerLabels } from "../speakers";
import { Premise, Suggestions } from "../suggestions";

const MARGIN = { top: 60, bottom: 120, left: 0, right: 0 };

/** Brings the caret to the middle of its page, unless it is well in sight already. */
function showCaret(view: EditorView): void {
  const scroller = view.dom.closest(".scroller")!;
  const { top, bottom } = scroller.getBoundingClientRect();
  const caret = view.coordsAtPos(view.state.selection.from);
  if (caret.top < top + 20 || caret.bottom > bottom - 20) scroller.scrollBy(0, caret.top - (top + bottom) / 2);
}

/** In a scroll of several scenes, the arrow keys carry on from one into the next. */
function crossScenes(workspace: Workspace, document: SceneDocument, view: EditorView, event: KeyboardEvent): boolean {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const { doc, selection } = view.state;
  const isInLastBlock = selection.$head.index(0) === (by === 1 ? doc.childCount - 1 : 0);
  if (!by || !isInLastBlock || event.shiftKey || workspace.state.isAside) return false;
  const ids = workspace.scenesOf(workspace.state.openId).map(({ id }) => id);
  const next = workspace.project.state.documents.get(ids[ids.indexOf(document.id) + by] ?? "");
  if (!next || !view.endOfTextblock(by > 0 ? "down" : "up")) return false;
  const edge = by > 0 ? 0 : next.state.doc.content.size;
  workspace.select(next, { from: edge, to: edge }, "focus");
  return true;
}

interface EditorProps {
  document: SceneDocument;
  label: string;
  /** It is pinned beside the page. */
  isAside?: boolean;
}

/** A view of a document. The document holds the state, so a scene can come and go, or be in two places. */
export const Editor = memo(function Editor({ document, label, isAside = false }: EditorProps) {
  const workspace = useWorkspace();
  const hasCaret = useWorkspaceState((state) => state.isAside === isAside);
  const mount = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();

  useLayoutEffect(() => {
    const view: EditorView = new EditorView(mount.current, {
      state: document.state,
      dispatchTransaction: document.dispatch,
      scrollMargin: MARGIN,
      scrollThreshold: MARGIN,
      handleKeyDown: (view, event) => crossScenes(workspace, document, view, event),
      transformPasted: (slice) => adoptComments(workspace, document, slice),
      handleDOMEvents: {
        beforeinput: () => workspace.uncoverPage(),
        focus(view) {
          // A closing dialog gives the focus back without the caret. A click brings its own.
          if (!view.dom.matches(":active")) queueMicrotask(() => view.hasFocus() && view.focus());
          workspace.enter(document.id, isAside);
        },
      },
    });
    function follow(): void {
      const { editor, summons } = document.store.getState();
      if (view.state !== editor) view.updateState(editor);
      if (!summons || isAside !== workspace.state.isAside) return;
      document.summon(null);
      if (summons === "focus") view.focus();
      showCaret(view);
    }
    const unsubscribe = document.store.subscribe(follow);
    setView(view);
    follow();
    return () => {
      unsubscribe();
      view.destroy();
    };
  }, [workspace, document, isAside]);

  useEffect(() => {
    const attributes = {
      role: "textbox",
      "aria-multiline": "true",
      "aria-label": label,
      spellcheck: "false",
      tabindex: "0",
    };
    if (view && !view.isDestroyed) view.setProps({ attributes });
  }, [view, label]);

  return (
    <div className="editor">
      <div ref={mount} />
      {view && hasCaret && <Suggestions document={document} view={view} />}
      {view && hasCaret && <NameCard document={document} view={view} />}
      {view && !isAside && <Margin document={document} view={view} />}
      {view && !isAside && <SpeakerLabels document={document} view={view} />}
      {!isAside && <Premise document={document} />}
      {!isAside && <DraftCard document={document} />}
    </div>
  );
});
