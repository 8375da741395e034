import { Decoration, type EditorView } from "prosemirror-view";
import { useEffect } from "react";
import type { Passage } from "../../shared/continuity";
import { firstLetterOf, locate, rangeOf } from "../editor";
import { type SceneDocument, useWorkspace, useWorkspaceState } from "../project";
import { focusOf, passagesOf, useFindings } from "./findings";

interface Flag {
  id: string;
  message: string;
  passage: Passage;
}

/** Puts a triangle in the margin beside each sentence of an open finding, and marks the words of the one in view. */
export function Margin({ document, view }: { document: SceneDocument; view: EditorView }) {
  const workspace = useWorkspace();
  const { open } = useFindings();
  const shown = useWorkspaceState(({ panel, isPanelOpen, finding }) =>
    isPanelOpen && panel === "continuity" ? finding : null,
  );
  const flags = JSON.stringify(
    open.flatMap((finding): Flag[] =>
      passagesOf(finding)
        .filter(({ sceneId }) => sceneId === document.id)
        .map((passage) => ({ id: finding.id, message: finding.message, passage })),
    ),
  );

  useEffect(() => {
    const { doc } = document.state;
    const decorations = (JSON.parse(flags) as Flag[]).flatMap(({ id, message, passage }) => {
      const sentence = locate(doc, passage);
      if (!sentence) return [];
      const start = sentence.start + passage.focus.start - passage.start;
      const words = rangeOf(doc, { start, end: start + focusOf(passage).text.length });
      const letter = firstLetterOf(doc, words.from);
      return [
        Decoration.inline(letter.from, letter.to, { class: "flagged", "data-finding": id, title: message }),
        ...(id === shown ? [Decoration.inline(words.from, words.to, { class: "conflicting" })] : []),
      ];
    });
    if (decorations.length === 0) return;
    document.draw("findings", decorations);
    return () => document.draw("findings", []);
  }, [document, flags, shown]);

  useEffect(() => {
    function onPress(event: MouseEvent) {
      const flag = (event.target as Element).closest<HTMLElement>("[data-finding]");
      const finding = open.find(({ id }) => id === flag?.dataset.finding);
      if (!finding || event.clientX >= view.dom.getBoundingClientRect().left) return;
      event.preventDefault();
      workspace.set({ finding: finding.id });
      workspace.showPanel("continuity");
    }
    view.dom.addEventListener("mousedown", onPress, true);
    return () => view.dom.removeEventListener("mousedown", onPress, true);
  }, [workspace, view, open]);
  return null;
}
