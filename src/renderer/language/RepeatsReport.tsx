import { useEffect, useState } from "react";
import { messageOf } from "../../shared/problem";
import { ask } from "../bridge";
import { counted, Dialog, Notice, Segmented, showDialog } from "../controls";
import { textOf } from "../editor";
import type { Workspace } from "../project";
import type { Place, Repeat, Repeats } from "./repeats";
import { startWorker } from "./start-worker";

type Scope = "scene" | "book";

const SCOPES = [
  { value: "scene", label: "This scene" },
  { value: "book", label: "Whole book" },
] as const;

const KINDS = [
  { value: "close", label: "Close together", none: "No word comes back within a few lines." },
  { value: "words", label: "Most used", none: "No word stands out." },
  { value: "phrases", label: "Phrases", none: "No phrase is repeated." },
] as const;

function useRepeats(workspace: Workspace, scope: Scope) {
  const [found, setFound] = useState<{ scope?: Scope; repeats?: Repeats; problem?: string }>({});
  useEffect(() => {
    const controller = new AbortController();
    const { scene, project } = workspace;
    const worker = startWorker(controller.signal);
    const texts = async () =>
      scope === "scene" && scene
        ? [{ id: scene.id, text: textOf(scene.state.doc) }]
        : project.flush().then(() => ask("projects.texts", { folder: project.folder }));
    texts()
      .then((scenes) => worker("repeats", scenes))
      .then(
        (repeats) => setFound({ scope, repeats }),
        (error) => controller.signal.aborted || setFound({ scope, problem: messageOf(error) }),
      );
    return () => controller.abort();
  }, [workspace, scope]);
  return found.scope === scope ? found : {};
}

function RepeatRow({ repeat, onChoose }: { repeat: Repeat; onChoose: (place: Place) => void }) {
  const { text, count, places } = repeat;
  return (
    <details>
      <summary>
        <span className="passage">{text}</span> <span className="caption">{counted(count, "time")}</span>
      </summary>
      {places.map((place, index) => (
        <button key={index} type="button" className="quotation" onClick={() => onChoose(place)}>
          {place.before}
          <mark>{place.text}</mark>
          {place.after}
        </button>
      ))}
      {count > places.length && <p className="caption">These are the first {places.length}. Find shows them all.</p>}
    </details>
  );
}

/** Closes with the place to go to, if one is chosen. */
function RepeatsReport({ workspace, close }: { workspace: Workspace; close: (place?: Place) => void }) {
  const [scope, setScope] = useState<Scope>(workspace.scene ? "scene" : "book");
  const [kind, setKind] = useState<keyof Repeats>("close");
  const { repeats, problem } = useRepeats(workspace, scope);
  const list = repeats?.[kind];
  return (
    <Dialog title="Repeated words and phrases" size="medium" onClose={() => close()}>
      <div className="row spread">
        <Segmented label="What to list" value={kind} options={KINDS} onChange={setKind} />
        {workspace.scene && <Segmented label="Where to look" value={scope} options={SCOPES} onChange={setScope} />}
      </div>
      <div className="folds">
        {problem && <Notice failure>{problem}</Notice>}
        {!problem && !list?.length && (
          <Notice>{list ? KINDS.find(({ value }) => value === kind)?.none : "Counting…"}</Notice>
        )}
        {list?.map((repeat) => (
          <RepeatRow key={`${kind} ${repeat.text}`} repeat={repeat} onChoose={close} />
        ))}
      </div>
    </Dialog>
  );
}

export async function showRepeats(workspace: Workspace): Promise<void> {
  const place = await showDialog<Place>((close) => <RepeatsReport workspace={workspace} close={close} />);
  if (place) await workspace.reveal(place.sceneId, place);
}
