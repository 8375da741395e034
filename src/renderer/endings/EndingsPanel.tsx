import { useEffect } from "react";
import { Button, Notice } from "../controls";
import { EngineFailure, installModels, listModels, showModels, size, useModels } from "../models";
import { useWorkspace } from "../project";
import { endingProposerOf, useProposals } from "./proposer";
import { EndingCard } from "./EndingCard";
import { Wishes } from "./Wishes";

/** The writing model can end a story alone. The ending model is offered once that is in. */
function EndingModelOffer() {
  const { models = [], installing } = useModels();
  useEffect(() => void listModels(), []);
  const model = models.find(({ role, installed }) => role === "endings" && !installed);
  if (!model || installing || !models.some(({ role, installed }) => role === "writer" && installed)) return null;
  const download = () => (void installModels([model.id]), showModels());
  // It is built from the same files as the commonsense model.
  const isHere = models.some(({ role, installed }) => role === "commonsense" && installed);
  return (
    <Notice action={{ label: isHere ? "Add it" : "Download", run: download }}>
      The ending model adds its own endings and ranks them all better,{" "}
      {isHere ? "and needs no download" : `for ${size(model.downloadBytes)}`}.
    </Notice>
  );
}

export function EndingsPanel({ sceneId }: { sceneId: string }) {
  const proposer = endingProposerOf(useWorkspace());
  const { endings, earlier, isWriting, error, wishes, typed } = useProposals((state) => state);
  const cards = (list: typeof endings) =>
    list.map((ending) => <EndingCard key={ending.text} ending={ending} sceneId={sceneId} />);
  return (
    <aside className="panel wide fixed" aria-label="Endings" data-pane>
      <div className="row panel-heading endings-heading">
        <h2 className="heading">Endings</h2>
        <span className="caption">Best fit first</span>
      </div>
      <div className="panel-body stack">
        {wishes.leanOn !== undefined && (
          <Notice action={{ label: "Let go", run: () => proposer.wish({ leanOn: undefined }) }}>
            Leaning on sentence {wishes.leanOn + 1}.
          </Notice>
        )}
        <ul aria-label="Proposed endings" aria-busy={isWriting}>
          {cards(endings)}
        </ul>
        {isWriting && <Notice>{endings.length > 0 ? "Looking for better ones…" : "Writing endings…"}</Notice>}
        {error !== undefined && <EngineFailure error={error} retry={() => proposer.more()} />}
        {earlier.length > 0 && (
          <>
            <div className="row spread">
              <h3 className="label">Earlier</h3>
              <Button kind="link" onClick={() => proposer.discardEarlier()}>
                Discard these
              </Button>
            </div>
            <ul aria-label="Earlier endings">{cards(earlier)}</ul>
          </>
        )}
        {!isWriting && <EndingModelOffer />}
      </div>
      <Wishes
        mood={wishes.mood}
        soThat={typed}
        isWriting={isWriting}
        onMood={(mood) => void proposer.wish({ mood })}
        onType={(typed) => proposer.store.setState({ typed })}
        onPropose={() => void proposer.more()}
        onStop={() => proposer.stop()}
      />
    </aside>
  );
}
