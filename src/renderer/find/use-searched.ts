/** The texts that the find bar searches, and the matches in them. */
import type { Node } from "prosemirror-model";
import { useEffect, useMemo, useState } from "react";
import { patternOf, type Query } from "../../shared/find";
import type { Span } from "../../shared/story";
import { attempt } from "../controls";
import { rangeOf, textOf } from "../editor";
import { type SceneDocument, useProject, useWorkspace, useWorkspaceState } from "../project";

/** A match, by its offsets in the text and its positions in the editor. */
export interface Hit extends Span {
  from: number;
  to: number;
}

const known = new WeakMap<Node, { query: Query; hits: Hit[] }>();

/** The same list for as long as the text and the query stay the same. */
export function hitsIn(doc: Node, query: Query): Hit[] {
  const last = known.get(doc);
  if (last?.query === query) return last.hits;
  const hits = (query.text ? [...textOf(doc).matchAll(patternOf(query))] : []).map(({ 0: text, index }) => {
    const span = { start: index, end: index + text.length };
    return { ...span, ...rangeOf(doc, span) };
  });
  known.set(doc, { query, hits });
  return hits;
}

/** The pinned text if the caret was last there, and otherwise every scene in the page. It follows their changes. */
export function useSearched(): SceneDocument[] {
  const workspace = useWorkspace();
  const id = useWorkspaceState(({ isAside, pinnedId, openId }) => (isAside && pinnedId ? pinnedId : openId));
  const key = useProject(() =>
    workspace
      .scenesOf(id)
      .map((scene) => scene.id)
      .join(" "),
  );
  const documents = useProject((state) => state.documents);
  useEffect(() => attempt(() => workspace.project.readAll(key.split(" ").filter(Boolean))), [workspace, key]);

  const searched = useMemo(() => key.split(" ").flatMap((id) => documents.get(id) ?? []), [key, documents]);
  const [, redraw] = useState({});
  useEffect(() => {
    const stops = searched.map(({ store }) =>
      store.subscribe(({ editor }, old) => {
        if (editor.doc !== old.editor.doc || editor.selection !== old.editor.selection) redraw({});
      }),
    );
    return () => stops.forEach((stop) => stop());
  }, [searched]);
  return searched;
}
