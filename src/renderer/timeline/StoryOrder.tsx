import { History, TriangleAlert } from "lucide-react";
import type { Appearance, Placing } from "../../shared/timeline";
import { showFinding, useFindings } from "../continuity";
import { attempt, IconButton } from "../controls";
import { citationOf, useProject, useWorkspace } from "../project";
import type { OrderProps } from "./ReadingOrder";

function PlacingText({ placing }: { placing: Placing | null }) {
  if (!placing) return <span className="unseen">Not said</span>;
  return (
    <span className={placing.isOwn ? "truncate" : "truncate proposed"} title={placing.text}>
      {placing.text}
    </span>
  );
}

function Mark({ appearance: { age }, name }: { appearance: Appearance; name: string }) {
  const label = age ? `${name}, ${age.isStated ? "" : "about "}${age.years}` : name;
  const className = !age ? "lane-dot" : age.isStated ? "lane-age" : "lane-age is-counted";
  return (
    <span role="img" aria-label={label} title={label} className={className}>
      {age?.years}
    </span>
  );
}

/** The scenes as they happen, with a lane for each main character. */
export function StoryOrder({ timeline: { scenes, order, lanes }, chosen, onChoose }: OrderProps) {
  const workspace = useWorkspace();
  const outline = useProject((state) => state.outline);
  const errors = useFindings().open.filter(({ kind }) => kind === "time");
  const byId = new Map(scenes.map((scene) => [scene.id, scene]));
  return (
    <table className="story-order" aria-label="Story order">
      <thead>
        <tr>
          <th className="label order-heading scene-column">Story order</th>
          <th className="label order-heading when-column">When</th>
          <th className="label order-heading where-column">Where</th>
          {lanes.map(({ id, name }) => (
            <th key={id} className="label order-heading lane-heading" title={name}>
              <span>{name}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {order.map((id) => {
          const { when, where, isFlashback, appearances } = byId.get(id)!;
          const error = errors.find(({ later }) => later.sceneId === id);
          return (
            <tr key={id} className={id === chosen ? "is-chosen" : undefined} onClick={() => onChoose(id)}>
              <th scope="row">
                <div className="row">
                  <button className="truncate" aria-current={id === chosen}>
                    {citationOf(outline.get(id))}
                  </button>
                  {isFlashback && <History role="img" aria-hidden={false} aria-label="A flashback" className="faint" />}
                  {error && (
                    <IconButton
                      icon={TriangleAlert}
                      className="icon conflict"
                      label={error.message}
                      onClick={() => attempt(() => showFinding(workspace, error))}
                    />
                  )}
                </div>
              </th>
              <td>
                <PlacingText placing={when} />
              </td>
              <td>
                <PlacingText placing={where} />
              </td>
              {lanes.map((lane) => {
                const appearance = appearances.find((one) => one.id === lane.id);
                return (
                  <td key={lane.id} className="lane">
                    {appearance && <Mark appearance={appearance} name={lane.name} />}
                  </td>
                );
              })}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
