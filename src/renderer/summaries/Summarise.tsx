import { useStore } from "zustand";
import { attempt, Button, figure, Notice } from "../controls";
import { useWorkspace } from "../project";
import { summariserOf } from "./summariser";

/** Drafts all the synopses that the book lacks, and says how far that has come. */
export function Summarise() {
  const summariser = summariserOf(useWorkspace());
  const { waiting, done, problem } = useStore(summariser.store);
  const isBusy = waiting.length > 0;
  // One button throughout, so that it keeps the focus.
  return (
    <div className="row">
      {problem && <Notice failure>{problem}</Notice>}
      {isBusy && <Notice>{`Summing up ${figure(done + 1)} of ${figure(done + waiting.length)}`}</Notice>}
      <Button onClick={() => attempt(() => (isBusy ? summariser.stop() : summariser.addAll()))}>
        {isBusy ? "Stop" : "Summarise the book"}
      </Button>
    </div>
  );
}
