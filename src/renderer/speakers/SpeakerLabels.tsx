import { Decoration, type EditorView } from "prosemirror-view";
import { useEffect } from "react";
import { createStore, useStore } from "zustand";
import { announce, attempt } from "../controls";
import { locate, offsetAt, positionAt } from "../editor";
import { perWorkspace, type SceneDocument, useWorkspace, type Workspace } from "../project";
import { memberOf, useBookAnswer, useCast } from "../reader";
import { askWhoSays } from "./correction";

const shownIn = perWorkspace(() => createStore(() => ({ isShown: false })));

export function toggleLabels(workspace: Workspace): void {
  const isShown = !shownIn(workspace).getState().isShown;
  shownIn(workspace).setState({ isShown });
  announce(isShown ? "Each quotation shows its speaker. Click a name to change it." : "Speakers are hidden.");
}

interface Props {
  document: SceneDocument;
  view: EditorView;
}

function Labels({ document, view }: Props) {
  const workspace = useWorkspace();
  const cast = useCast();
  const { value } = useBookAnswer("book.quotations", { sceneId: document.id });

  useEffect(() => {
    const { doc } = document.state;
    const labels = (value?.quotations ?? []).flatMap((spoken) => {
      const [span, name] = [locate(doc, spoken), memberOf(cast, spoken.speaker)?.name];
      if (!span) return [];
      const from = positionAt(doc, span.start);
      const label = `${name ?? ""}${!name || spoken.standing === "guessed" ? "?" : ""}`;
      return [Decoration.inline(from, from + 1, { "data-speaker": label, "data-standing": spoken.standing })];
    });
    document.draw("speakers", labels);
    return () => document.draw("speakers", []);
  }, [document, value, cast]);

  useEffect(() => {
    function onPress(event: MouseEvent): void {
      const label = (event.target as Element).closest("[data-speaker]");
      if (!label || event.button !== 0) return;
      event.preventDefault();
      attempt(() => askWhoSays(workspace, document, offsetAt(view.state.doc, view.posAtDOM(label, 0))));
    }
    view.dom.addEventListener("mousedown", onPress, true);
    return () => view.dom.removeEventListener("mousedown", onPress, true);
  }, [workspace, document, view]);
  return null;
}

/** While the writer has asked for them, puts its speaker's name before each quotation. A click on one corrects it. */
export function SpeakerLabels(props: Props) {
  return useStore(shownIn(useWorkspace()), ({ isShown }) => isShown) && <Labels {...props} />;
}
