import { Decoration } from "prosemirror-view";
import { memo, useEffect } from "react";
import { inCaseOf } from "../../shared/replacing";
import { textOf } from "../editor";
import { type SceneDocument, useWorkspace } from "../project";
import { useSearch } from "./QueryFields";
import { replacementOf } from "./replace";
import { type Hit, hitsIn } from "./use-searched";

/** All are counted and replaced, but only so many on either side of the caret are coloured. */
const MOST_SHOWN = 400;

/** Shows what would take a match's place, before anything is changed. */
const preview = (text: string) => () =>
  Object.assign(document.createElement("ins"), { className: "replacement", textContent: text });

/** Colours the matches in one text, for as long as it is mounted. */
export const Highlights = memo(function Highlights(props: { document: SceneDocument; hits: Hit[]; current?: Hit }) {
  const { document, hits, current } = props;
  const workspace = useWorkspace();
  const { query, replacement, isReplacing } = useSearch();

  useEffect(() => {
    const { doc } = document.state;
    const typed = replacementOf(workspace);
    const index = current ? hits.indexOf(current) : 0;
    const near = hitsIn(doc, query).slice(Math.max(0, index - MOST_SHOWN), index + MOST_SHOWN);
    const decorations = near.flatMap((hit) => {
      const text = inCaseOf(textOf(doc), hit, query, typed);
      const classes = ["found", hit === current && "current", isReplacing && !text && "deleted"].filter(Boolean);
      return [
        Decoration.inline(hit.from, hit.to, { class: classes.join(" ") }),
        ...(text ? [Decoration.widget(hit.to, preview(text), { key: text, marks: [] })] : []),
      ];
    });
    document.draw("found", decorations);
  }, [workspace, document, hits, current, query, replacement, isReplacing]);
  useEffect(() => () => document.draw("found", []), [document]);
  return null;
});
