import { type Counts, type Item, STATUSES } from "../../shared/project";
import { capitalised, Checkbox, figure, Notice, TargetField, TextArea } from "../controls";
import { Telling } from "../corrections";
import { AlternativeList } from "../drafts";
import { useWorkspace, useDocument, useProject, useSceneEntry } from "../project";
import { SceneSynopsis } from "../summaries";
import { ThreadsOfScene } from "../threads";
import { WhenAndWhere } from "../timeline";

export function StatusSelect({ item, className = "input" }: { item: Pick<Item, "id" | "status">; className?: string }) {
  const { project } = useWorkspace();
  return (
    <select
      aria-label="Status"
      className={className}
      value={item.status}
      onChange={({ target }) => project.edit(item.id, { status: target.value as Item["status"] })}
    >
      {STATUSES.map((status) => (
        <option key={status} value={status}>
          {capitalised(status)}
        </option>
      ))}
    </select>
  );
}

function Share({ of, counts }: { of: string; counts: Omit<Counts, "today"> }) {
  const { words, generatedWords } = counts;
  return (
    <div className="row spread">
      <dt className="soft">{of}</dt>
      <dd>{`${figure(generatedWords)} of ${figure(words)} words, ${Math.round((100 * generatedWords) / (words || 1))}%`}</dd>
    </div>
  );
}

/** What the writer says about the scene in the page, and what is kept with it. */
export function ScenePanel() {
  const { project } = useWorkspace();
  const item = useSceneEntry()?.item;
  const book = useProject((state) => state.project);
  const { document } = useDocument(item?.id ?? null);
  if (!item) return <Notice>Open a scene to see its details.</Notice>;
  const { id } = item;
  return (
    <>
      <div className="panel-section stack">
        <div className="stack tight">
          <span className="label">Synopsis</span>
          <TextArea
            label="Synopsis"
            placeholder="What happens here, in a line or two"
            value={item.synopsis}
            onChange={({ target }) => project.edit(id, { synopsis: target.value })}
          />
          <SceneSynopsis id={id} />
        </div>
        <div className="columns">
          <div className="stack tight">
            <span className="label">Status</span>
            <StatusSelect item={item} />
          </div>
          <TargetField
            label="Target in words"
            value={item.target}
            onChange={(target) => project.edit(id, { target })}
          />
        </div>
        {item.kind === "scene" && (
          <Checkbox
            label="Leave out of counts, reading and export"
            checked={item.leftOut}
            onChange={(leftOut) => project.edit(id, { leftOut })}
          />
        )}
      </div>
      {item.kind === "scene" && <WhenAndWhere item={item} />}
      {item.kind === "scene" && <Telling item={item} />}
      {item.kind === "scene" && <ThreadsOfScene item={item} />}
      <section className="panel-section stack" aria-label="Written by Throughline">
        <h3 className="label">Written by Throughline</h3>
        <dl className="stack tight">
          <Share of={`This ${item.kind}`} counts={item} />
          <Share of="The book" counts={book} />
        </dl>
      </section>
      {document && <AlternativeList document={document} />}
    </>
  );
}
