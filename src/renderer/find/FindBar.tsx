import { ChevronDown, ChevronUp, X } from "lucide-react";
import { useEffect, useEffectEvent } from "react";
import type { Query } from "../../shared/find";
import { attempt, figure, IconButton } from "../controls";
import { type SceneDocument, useWorkspace, useWorkspaceState, type Workspace } from "../project";
import { Highlights } from "./Highlights";
import { QueryField, ReplaceButton, ReplacementField, useSearch } from "./QueryFields";
import { replaceAll, replaceOne } from "./replace";
import { type Hit, hitsIn, useSearched } from "./use-searched";

interface SceneHit {
  document: SceneDocument;
  hit: Hit;
}

/** Every match in order, and the number of the first that is at or after the caret. */
function search({ typingIn }: Workspace, documents: SceneDocument[], query: Query) {
  const places = documents.flatMap((document) => hitsIn(document.state.doc, query).map((hit) => ({ document, hit })));
  const later = new Set(documents.slice(documents.findIndex((document) => document === typingIn) + 1));
  const isAhead = ({ document, hit }: SceneHit) =>
    later.has(document) || (document === typingIn && hit.from >= document.state.selection.from);
  return { places, index: Math.max(0, places.findIndex(isAhead)) };
}

function scopeOf({ state, project }: Workspace): string {
  if (state.isAside) return "pinned text";
  return project.state.outline.get(state.openId)?.item.kind ?? "manuscript";
}

export function FindBar() {
  const workspace = useWorkspace();
  const { query } = useSearch();
  const documents = useSearched();
  // Which match comes next depends on the scene that has the caret.
  useWorkspaceState((state) => state.sceneId);
  const { places, index } = search(workspace, documents, query);
  const current = places[index];
  const matched = documents.filter((document) => hitsIn(document.state.doc, query).length > 0);

  function show(place: SceneHit | undefined): void {
    if (!place) return;
    if (!workspace.state.isAside) workspace.set({ sceneId: place.document.id });
    workspace.select(place.document, place.hit, "scroll");
  }

  function showNearest(): void {
    const { places, index } = search(workspace, documents, query);
    show(places[index]);
  }
  const onSearch = useEffectEvent(() => {
    // Only while the writer is in the bar, or else the selection would be taken from under their typing.
    if (!document.activeElement?.closest(".editor")) showNearest();
  });
  useEffect(() => onSearch(), [query, documents.length]);

  function go(by: 1 | -1): void {
    const selection = current?.document === workspace.typingIn ? current?.document.state.selection : undefined;
    const isOnIt = selection && !selection.empty && selection.from === current?.hit.from;
    show(places.at((index + (by > 0 && !isOnIt ? 0 : by)) % places.length));
  }

  function replace(): void {
    if (!current) return;
    show(current);
    replaceOne(workspace, current.document, current.hit, query);
    showNearest();
  }

  function close(): void {
    workspace.set({ isFinding: false });
    workspace.typingIn?.summon();
  }

  return (
    <div
      role="search"
      aria-label="Find in the scene"
      className="find-bar row"
      onKeyDown={(event) => event.key === "Escape" && (event.stopPropagation(), close())}
    >
      <QueryField
        label="Find in the scene"
        placeholder={`Find in the ${scopeOf(workspace)}`}
        onKeyDown={({ key, shiftKey }) => key === "Enter" && go(shiftKey ? -1 : 1)}
      />
      <span className="caption find-count" role="status">
        {query.text && (current ? `${figure(index + 1)} of ${figure(places.length)}` : "None")}
      </span>
      <IconButton icon={ChevronUp} label="Previous match" disabled={!current} onClick={() => go(-1)} />
      <IconButton icon={ChevronDown} label="Next match" disabled={!current} onClick={() => go(1)} />
      <ReplacementField />
      <ReplaceButton disabled={!current} onClick={replace} />
      <ReplaceButton
        what="all"
        disabled={!current}
        onClick={() =>
          attempt(() =>
            replaceAll(
              workspace,
              query,
              matched.map(({ id }) => ({ id })),
            ),
          )
        }
      />
      <IconButton icon={X} label="Close the search" onClick={close} />
      {matched.map((document) => (
        <Highlights
          key={document.id}
          document={document}
          hits={hitsIn(document.state.doc, query)}
          current={current?.document === document ? current.hit : undefined}
        />
      ))}
    </div>
  );
}
