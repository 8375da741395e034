import { Search } from "lucide-react";
import { useStore } from "zustand";
import { LONGEST_QUESTION } from "../../shared/ask";
import { Checkbox, Notice } from "../controls";
import { installModels, size, toFetch, useModels } from "../models";
import { useSceneEntry, useWanted, useWorkspace } from "../project";
import { askerOf } from "./asker";
import { FIELD } from "./commands";
import { Reply } from "./Reply";

/** Says what a search would gain from the two small models, until they are installed. */
function MeaningOffer() {
  const { models = [], installing, failure } = useModels();
  const missing = models.filter(({ role, installed }) => (role === "embedder" || role === "ranker") && !installed);
  if (missing.length === 0 || installing) return null;
  const left = toFetch(missing);
  const label = left > 0 ? `Download ${size(left)}` : "Prepare it";
  return (
    <Notice action={{ label, run: () => installModels(missing.map(({ id }) => id)) }}>
      {missing.some(({ role }) => role === "embedder")
        ? "For now, passages are found by their words and people. With this download, they are found by meaning too."
        : "With this download, the passage that answers a question comes first more often."}{" "}
      {failure?.message}
    </Notice>
  );
}

export function AskPanel() {
  const asker = askerOf(useWorkspace());
  const { typed, isUpToHere, inquiry } = useStore(asker.store);
  const isInBook = useSceneEntry()?.inBook;
  return (
    <div className="stack">
      <form
        className="input row"
        onSubmit={(event) => {
          event.preventDefault();
          void asker.ask();
        }}
      >
        <Search aria-hidden />
        <input
          ref={useWanted(FIELD)}
          aria-label={FIELD}
          placeholder={FIELD}
          maxLength={LONGEST_QUESTION}
          value={typed}
          onChange={({ target }) => asker.store.setState({ typed: target.value })}
        />
      </form>
      {isInBook && (
        <Checkbox
          label="Up to here: only what a reader knows at the caret"
          checked={isUpToHere}
          onChange={(checked) => asker.setUpToHere(checked)}
        />
      )}
      {inquiry ? (
        <Reply inquiry={inquiry} />
      ) : (
        <Notice>Ask anything that the story tells, or when two people last met, and press Enter.</Notice>
      )}
      <MeaningOffer />
    </div>
  );
}
