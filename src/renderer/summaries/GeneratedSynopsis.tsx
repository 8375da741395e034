import { useStore } from "zustand";
import type { Item } from "../../shared/project";
import type { Summary } from "../../shared/summaries";
import { Button, Notice } from "../controls";
import { useProject, useWorkspace } from "../project";
import { summariserOf } from "./summariser";
import { useIsOutdated } from "./versions";

const useIsWaiting = (id: string) =>
  useStore(summariserOf(useWorkspace()).store, ({ waiting }) => waiting.includes(id));

function Drafted({ item, summary }: { item: Item; summary: Summary }) {
  const workspace = useWorkspace();
  const { id, kind, synopsis } = item;
  const isWaiting = useIsWaiting(id);
  const isOutdated = useIsOutdated(item);
  const label = summary.isExtract ? "Key sentences" : "Generated synopsis";
  return (
    <div className="stack tight drafted-synopsis" role="group" aria-label={label}>
      <p className="quotation">{summary.text}</p>
      <div className="row caption">
        <span>
          {label}
          {isWaiting ? " · Updating…" : isOutdated && ` · The ${kind} has changed since`}
        </span>
        {isOutdated && !isWaiting && (
          <Button kind="link" onClick={() => summariserOf(workspace).add([id])}>
            Update
          </Button>
        )}
        {!synopsis.trim() && (
          <Button kind="link" onClick={() => workspace.project.edit(id, { synopsis: summary.text, summary: null })}>
            Make it mine
          </Button>
        )}
        <Button kind="link" onClick={() => workspace.project.edit(id, { summary: null })}>
          Discard
        </Button>
      </div>
    </div>
  );
}

/** What Throughline has drafted for a scene or a chapter, if anything. */
export function GeneratedSynopsis({ id }: { id: string }) {
  const item = useProject(({ outline }) => outline.get(id)?.item);
  return item?.summary ? <Drafted item={item} summary={item.summary} /> : null;
}

/** The same, or the way to ask for it. */
export function SceneSynopsis({ id }: { id: string }) {
  const summariser = summariserOf(useWorkspace());
  const entry = useProject(({ outline }) => outline.get(id));
  const isWaiting = useIsWaiting(id);
  const problem = useStore(summariser.store, (state) => state.problem);
  if (!entry) return null;
  const isOffered = !entry.item.summary && entry.inBook && entry.item.words > 0;
  return (
    <>
      <GeneratedSynopsis id={id} />
      {problem && <Notice failure>{problem}</Notice>}
      {isOffered && (
        <div className="row caption">
          {isWaiting && <span role="status">Summing up…</span>}
          <Button kind="link" onClick={() => (isWaiting ? summariser.stop() : summariser.add([id]))}>
            {isWaiting ? "Stop" : "Summarise this scene"}
          </Button>
        </div>
      )}
    </>
  );
}
