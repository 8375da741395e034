import { citationOf, useProject } from "../project";
import { SceneSynopsis } from "../summaries";

/** What happens in some scenes: the writer's own synopses, and those that are drafted or can be. */
export function Synopses({ ids }: { ids: string[] }) {
  const outline = useProject((state) => state.outline);
  // Key sentences follow as the passages, each with its way to the text.
  const scenes = ids
    .flatMap((id) => outline.get(id) ?? [])
    .filter(({ item }) => item.synopsis || !item.summary?.isExtract);
  return (
    <section aria-label="Synopses">
      {scenes.map((scene) => (
        <div key={scene.item.id} className="stack tight ask-passage">
          <h3 className="label">{citationOf(scene)}</h3>
          {scene.item.synopsis && <p className="quotation">{scene.item.synopsis}</p>}
          {!scene.item.summary?.isExtract && <SceneSynopsis id={scene.item.id} />}
        </div>
      ))}
    </section>
  );
}
