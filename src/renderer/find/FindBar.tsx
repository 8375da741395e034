import { ChevronDown, ChevronUp, X } from "lucide-react";
import { closeHistory } from "prosemirror-history";
import type { Node } from "prosemirror-model";
import { Decoration } from "prosemirror-view";
import { useEffect, useMemo } from "react";
import { useStore } from "zustand";
import { patternOf, type Query } from "../../shared/find";
import { attempt, Button, figure, IconButton } from "../controls";
import { rangeOf, textOf } from "../editor";
import { type SceneDocument, useWorkspace } from "../project";
import { QueryField, ReplacementField, useSearch } from "./QueryFields";
import { replaceAll, replacementOf } from "./replace";

/** All are counted and replaced, but only so many on either side of the caret are coloured. */
const MOST_SHOWN = 400;

function matchesIn(doc: Node, query: Query) {
  const found = query.text ? [...textOf(doc).matchAll(patternOf(query))] : [];
  return found.map(({ 0: text, index }) => rangeOf(doc, { start: index, end: index + text.length }));
}

/** Shows what would take a match's place, before anything is changed. */
const preview = (text: string) => () =>
  Object.assign(document.createElement("ins"), { className: "replacement", textContent: text });

export function FindBar({ document }: { document: SceneDocument }) {
  const workspace = useWorkspace();
  const { query, replacement } = useSearch();
  const doc = useStore(document.store, ({ editor }) => editor.doc);
  const selection = useStore(document.store, ({ editor }) => editor.selection);
  const matches = useMemo(() => matchesIn(doc, query), [doc, query]);
  const ahead = matches.findIndex(({ from }) => from >= selection.from);
  const index = Math.max(0, ahead);
  const current = matches[index];

  useEffect(() => {
    const text = replacementOf(workspace);
    const near = matches.slice(Math.max(0, index - MOST_SHOWN), index + MOST_SHOWN);
    const decorations = near.flatMap((match) => [
      Decoration.inline(match.from, match.to, { class: match === matches[index] ? "found current" : "found" }),
      ...(text ? [Decoration.widget(match.to, preview(text), { key: text, marks: [] })] : []),
    ]);
    document.draw("found", decorations);
  }, [workspace, document, matches, index, replacement]);
  useEffect(() => () => document.draw("found", []), [document]);

  useEffect(() => {
    const { doc, selection } = document.state;
    const found = matchesIn(doc, query);
    const first = found.find(({ from }) => from >= selection.from) ?? found[0];
    if (first) workspace.select(document, first, "scroll");
  }, [workspace, document, query]);

  function go(by: 1 | -1) {
    const isOnIt = current?.from === selection.from && !selection.empty;
    const next = matches.at((index + (by > 0 && !isOnIt ? 0 : by)) % matches.length);
    if (next) workspace.select(document, next, "scroll");
  }

  function replace() {
    if (!current) return;
    const text = replacementOf(workspace);
    document.dispatch(closeHistory(document.state.tr).insertText(text, current.from, current.to));
    const after = current.from + text.length;
    const next = matchesIn(document.state.doc, query).find(({ from }) => from >= after);
    workspace.select(document, next ?? { from: after, to: after }, "scroll");
  }

  function close() {
    workspace.set({ isFinding: false });
    document.summon();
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
        onKeyDown={({ key, shiftKey }) => key === "Enter" && go(shiftKey ? -1 : 1)}
      />
      <span className="caption find-count" role="status">
        {query.text && (current ? `${figure(index + 1)} of ${figure(matches.length)}` : "None")}
      </span>
      <IconButton icon={ChevronUp} label="Previous match" disabled={!current} onClick={() => go(-1)} />
      <IconButton icon={ChevronDown} label="Next match" disabled={!current} onClick={() => go(1)} />
      <ReplacementField />
      <Button disabled={!current} onClick={replace}>
        Replace
      </Button>
      <Button
        disabled={!current}
        onClick={() =>
          attempt(() => replaceAll(workspace, query, () => [{ id: document.id, version: document.version }]))
        }
      >
        Replace all
      </Button>
      <IconButton icon={X} label="Close the search" onClick={close} />
    </div>
  );
}
