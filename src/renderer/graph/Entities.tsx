import type { GraphLink, StoryGraph } from "../../shared/story";
import { Checkbox } from "../controls";
import { useWorkspace } from "../project";
import { CastList, useCast } from "../reader";
import { Shape } from "./Drawing";
import { type Sort, sortOf, SORTS } from "./links";
import { type Hidden, lookingOf, useLooking } from "./state";

const NEIGHBOURS: Record<string, Hidden[]> = { People: ["character", "group"], Places: ["place"], Things: ["thing"] };

function Filter({ label, what }: { label: string; what: Hidden[] }) {
  const looking = lookingOf(useWorkspace());
  const { hide } = useLooking();
  const others = hide.filter((one) => !what.includes(one));
  return (
    <Checkbox
      label={label}
      checked={others.length === hide.length}
      onChange={(isShown) => looking.setState({ hide: isShown ? others : [...others, ...what] })}
    />
  );
}

export function Entities(props: { graph?: StoryGraph; shown: GraphLink[]; onCentre: (id: string) => void }) {
  const { graph, shown, onCentre } = props;
  const members = new Map(useCast().map((member) => [member.id, member]));
  const rows = [...(graph?.entities ?? [])]
    .sort((a, b) => b.facts - a.facts)
    .flatMap(({ id, name, kind, facts }) => {
      const icon = (
        <svg viewBox="-8 -8 16 16" className="lucide" aria-hidden>
          <Shape kind={kind} size={5} />
        </svg>
      );
      const isCurrent = id === graph?.centre;
      const { aliases, passing } = members.get(id) ?? {};
      return kind === "concept" || (passing && !isCurrent)
        ? []
        : [{ id, name, kind, aliases, count: facts, isCurrent, icon }];
    });
  return (
    <nav className="sidebar" aria-label="People and things" data-pane>
      <CastList search="Find a name or a thing" unit="Facts" rows={rows} onChoose={onCentre}>
        <h2 className="label">Show</h2>
        {(Object.entries(SORTS) as [Sort, string][]).map(([sort, label]) => (
          <div key={sort} className="row filter">
            <Filter label={label} what={sort === "doubted" ? ["negated", "unreal"] : [sort]} />
            <svg className={`edge is-${sort}`} width="26" height="4" aria-hidden>
              <path d="M1 2H25" />
            </svg>
            <span className="caption">{shown.filter((link) => sortOf(link) === sort).length || ""}</span>
          </div>
        ))}
        <div className="row spread filter neighbours">
          {Object.entries(NEIGHBOURS).map(([label, what]) => (
            <Filter key={label} label={label} what={what} />
          ))}
        </div>
      </CastList>
    </nav>
  );
}
