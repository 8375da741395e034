import { type DiskUse, STORES } from "../../shared/calls/about";
import { useAnswer } from "../bridge";
import { size, useModels } from "../models";

const NAMES: Record<keyof DiskUse, string> = {
  models: "Models",
  knowledge: "Knowledge",
  backups: "Backups",
  cache: "What the reader remembers",
  cuda: "CUDA’s libraries",
};

/** What Throughline keeps outside the projects. */
export function Storage() {
  const installed = useModels(({ models = [] }) => models.filter((model) => model.installed).length);
  const { value } = useAnswer("app.diskUse", {}, installed);
  if (!value) return null;
  return (
    <section className="stack tight storage" aria-label="Disk use">
      <h3 className="label">Disk use</h3>
      {STORES.filter((store) => store !== "cuda" || value[store].bytes > 0).map((store) => (
        <p key={store} className="row spread" title={value[store].folder}>
          {NAMES[store]} <span className="caption">{value[store].bytes > 0 ? size(value[store].bytes) : "None"}</span>
        </p>
      ))}
      <p className="caption location">
        Backups are kept in {value.backups.folder}. Restore one from a project’s History, or from its menu in the
        library.
      </p>
    </section>
  );
}
