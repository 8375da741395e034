import { Notice } from "../controls";
import { installModels, size, toFetch, useModels } from "../models";

/** Says what goals would gain from the judge, until it is installed. */
export function JudgeOffer() {
  const { models = [], installing, failure } = useModels();
  const missing = models.filter(({ role, installed }) => (role === "judge" || role === "embedder") && !installed);
  if (missing.length === 0 || installing) return null;
  const left = toFetch(missing);
  const label = left > 0 ? `Download ${size(left)}` : "Prepare it";
  return (
    <div className="panel-section">
      <Notice action={{ label, run: () => installModels(missing.map(({ id }) => id)) }}>
        {missing.some(({ isUpgrade }) => isUpgrade) && "A better judge replaces your paraphrase model. "}
        For now, a goal ticks when a sentence says it outright. With this download, it also ticks on what people say and
        what the scene shows. {failure?.message}
      </Notice>
    </div>
  );
}
