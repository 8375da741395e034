import { Eye, KeyRound, LockOpen } from "lucide-react";
import type { ThreadMark } from "../../shared/threads";
import { citationOf, type Workspace } from "../project";
import { Citation, quoted } from "../reader";
import type { Placed } from "./plot";

export const MARK_ICONS = { clue: KeyRound, payoff: LockOpen, learning: Eye };

export const goToMark = (workspace: Workspace, sceneId: string, { words }: ThreadMark) =>
  words ? workspace.reveal(sceneId, words) : workspace.open(sceneId);

/** A mark's sentence, and the way to it. */
export function MarkQuote({ placed: { mark, scene, isLost } }: { placed: Placed }) {
  const { start, text } = mark.words ?? { start: 0, text: "" };
  const whyGone = isLost ? "No longer in the text" : scene.root === "bin" ? "In the bin" : "Left out of the book";
  return (
    <div className="row quote-row grow">
      <p className="quotation grow">{text && quoted(text)}</p>
      {(isLost || !scene.inBook) && <span className="caption">{whyGone}</span>}
      {scene.inBook ? (
        <Citation evidence={{ sceneId: scene.item.id, start, text }} />
      ) : (
        <span className="caption">{citationOf(scene)}</span>
      )}
    </div>
  );
}
