import { citationOf, useProject } from "../project";
import { SceneSynopsis } from "../summaries";

/** What happens in some scenes: the writer's own synopses, and those that are drafted or can be. */
export function Synopses({ ids }: { ids: string[] }) {
  const outline = useProject((state) => state.outline);
  return (
    <section aria-label="Synopses">
      {ids.map((id) => (
        <div key={id} className="stack tight ask-passage">
          <h3 className="label">{citationOf(outline.get(id))}</h3>
          {outline.get(id)?.item.synopsis && <p className="quotation">{outline.get(id)!.item.synopsis}</p>}
          <SceneSynopsis id={id} />
        </div>
      ))}
    </section>
  );
}
