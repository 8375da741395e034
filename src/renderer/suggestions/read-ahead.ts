import { ask } from "../bridge";
import type { Workspace, SceneDocument } from "../project";
import { requestAtCaret } from "./direction";
import type { Size } from "./offer";

const PAUSE_MS = 700;
/** A writer who has stopped asking for suggestions is not made to pay for them. */
const LASTS_MS = 10 * 60_000;

/** Has the model read the page at each pause in typing, so that the next suggestion starts at once. Returns its end. */
export function readAhead(workspace: Workspace, document: SceneDocument, size: Size): () => void {
  let [doc, controller, pause] = [document.state.doc, new AbortController(), 0];

  function prime(): void {
    if (workspace.typingIn !== document) return;
    controller = new AbortController();
    // Whatever fails here will fail again, aloud, when a suggestion is asked for.
    ask("book.prime", { ...requestAtCaret(workspace, document), size }, { signal: controller.signal }).catch(() => {});
  }
  const unsubscribe = document.store.subscribe(() => {
    if (document.state.doc === doc) return;
    doc = document.state.doc;
    controller.abort();
    clearTimeout(pause);
    pause = window.setTimeout(prime, PAUSE_MS);
  });
  function end(): void {
    unsubscribe();
    controller.abort();
    for (const timer of [pause, lapse]) clearTimeout(timer);
  }
  const lapse = window.setTimeout(end, LASTS_MS);
  return end;
}
