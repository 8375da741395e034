import { Fragment, memo, useEffect, useRef, useState } from "react";
import { hasText } from "../../shared/project";
import { addItem } from "../binder";
import { attempt, Notice, TextArea } from "../controls";
import { type Entry, headingOf, titleOf, useWorkspace, useWorkspaceState, useDocument, useProject } from "../project";
import { Editor } from "./Editor";

/** For the height of a scene that has not been laid out yet. */
const WORDS_A_LINE = 12;

export function SceneText({ id, label, isAside }: { id: string; label: string; isAside?: boolean }) {
  const { document, problem } = useDocument(id);
  const isUnsaved = document?.autosave.isPending;
  if (problem && !isUnsaved) return <Notice failure>{problem}</Notice>;
  return document && <Editor document={document} label={label} isAside={isAside} />;
}

function Title({ entry }: { entry: Entry }) {
  const workspace = useWorkspace();
  const { id, title } = entry.item;
  return (
    <TextArea
      label={`Title of the ${entry.item.kind}`}
      className="page-title"
      placeholder={titleOf(entry)}
      value={title}
      onChange={({ target }) => workspace.project.edit(id, { title: target.value.replaceAll("\n", " ") })}
      onKeyDown={(event) => {
        if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
        event.preventDefault();
        workspace.scene?.summon();
      }}
    />
  );
}

/** One scene of a scroll. Its text is read once it comes near, so a whole book opens as fast as a scene. */
const ScrollScene = memo(function ScrollScene(scene: { id: string; title: string; words: number; isCurrent: boolean }) {
  const ref = useRef<HTMLDivElement>(null);
  const [isNear, setIsNear] = useState(false);
  const isRead = useProject(({ documents }) => documents.has(scene.id));
  useEffect(() => {
    const root = ref.current!.closest(".scroller");
    const observer = new IntersectionObserver((seen) => seen.some((one) => one.isIntersecting) && setIsNear(true), {
      root,
      rootMargin: "150% 0px",
    });
    observer.observe(ref.current!);
    return () => observer.disconnect();
  }, []);

  const isShown = isNear || scene.isCurrent;
  const minHeight = isShown && isRead ? 0 : `calc(${Math.ceil(scene.words / WORDS_A_LINE)} * var(--type-size) * 5 / 3)`;
  return (
    <div ref={ref} className={scene.isCurrent ? "scroll-scene is-current" : "scroll-scene"} style={{ minHeight }}>
      <p className="label scroll-label">{scene.title}</p>
      {isShown && <SceneText id={scene.id} label={scene.title} />}
    </div>
  );
});

function Scroll({ id }: { id: string }) {
  const workspace = useWorkspace();
  const outline = useProject((state) => state.outline);
  const sceneId = useWorkspaceState((state) => state.sceneId);
  const entries = workspace.scenesOf(id).map((scene) => outline.get(scene.id)!);
  if (entries.length === 0) {
    const action = { label: "Add a scene", run: () => attempt(() => addItem(workspace, "scene", id)) };
    return <Notice action={action}>There are no scenes here yet.</Notice>;
  }
  return entries.map((entry, index) => (
    <Fragment key={entry.item.id}>
      {entry.parent && entry.parent.item.id !== id && entry.parent !== entries[index - 1]?.parent && (
        <h2 className="scroll-chapter">{headingOf(entry.parent)}</h2>
      )}
      <ScrollScene
        id={entry.item.id}
        title={titleOf(entry)}
        words={entry.item.words}
        isCurrent={entry.item.id === sceneId}
      />
    </Fragment>
  ));
}

function placeOf(entry: Entry | undefined): string {
  if (entry?.root === "bin") return "In the bin";
  if (!entry || !hasText(entry.item)) return "Reading through";
  const place = entry.parent ? headingOf(entry.parent) : entry.root === "notes" ? "Notes" : "Manuscript";
  return entry.item.kind === "scene" && !entry.inBook ? `${place} · left out of the book` : place;
}

/** A scene or a note, or all the scenes of a chapter, a part or the book as one scroll. */
export function Page() {
  const workspace = useWorkspace();
  const id = useWorkspaceState((state) => state.openId);
  const entry = useProject(({ outline }) => outline.get(id));
  const bookTitle = useProject(({ project }) => project.title);
  const isSingle = entry && hasText(entry.item);
  return (
    <div
      key={id}
      className="scroller"
      onClick={({ target, currentTarget }) => target === currentTarget && workspace.scene?.summon()}
    >
      <article className={isSingle ? "page single" : "page"}>
        <p className="label">{placeOf(entry)}</p>
        <h1 className={entry ? "unseen" : "page-title"}>{entry ? titleOf(entry) : bookTitle}</h1>
        {entry && <Title entry={entry} />}
        {isSingle ? <SceneText id={id} label={titleOf(entry)} /> : <Scroll id={id} />}
      </article>
    </div>
  );
}
