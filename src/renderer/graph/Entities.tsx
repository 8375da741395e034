import { Search } from "lucide-react";
import { useState } from "react";
import type { EntityKind, GraphLink, StoryGraph } from "../../shared/story";
import { Checkbox, figure } from "../controls";
import { Shape } from "./Drawing";
import { type Sort, sortOf, SORTS } from "./links";

const KINDS: Record<EntityKind, string> = {
  character: "Characters",
  group: "Groups",
  place: "Places",
  thing: "Things",
};
/** Of each kind. The search finds the rest. */
const MOST_LISTED = 8;

interface EntitiesProps {
  graph: StoryGraph | undefined;
  /** The links that a reader has met so far. */
  known: GraphLink[];
  hidden: Sort[];
  onHide: (hidden: Sort[]) => void;
  onCentre: (id: string) => void;
}

export function Entities({ graph, known, hidden, onHide, onCentre }: EntitiesProps) {
  const [query, setQuery] = useState("");
  const found = (graph?.entities ?? []).filter(({ name }) => name.toLowerCase().includes(query.trim().toLowerCase()));
  return (
    <nav className="sidebar entities" aria-label="People and things" data-pane>
      <div className="input row">
        <Search aria-hidden />
        <input
          aria-label="Find a name or a thing"
          placeholder="Find a name or a thing"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
      </div>
      <h2 className="label">Show</h2>
      {(Object.entries(SORTS) as [Sort, string][]).map(([sort, label]) => (
        <div key={sort} className="row entity-sort">
          <Checkbox
            label={label}
            checked={!hidden.includes(sort)}
            onChange={(isShown) => onHide(isShown ? hidden.filter((other) => other !== sort) : [...hidden, sort])}
          />
          <svg className={`edge is-${sort}`} width="26" height="4" aria-hidden>
            <path d="M1 2H25" />
          </svg>
          <span className="caption">{known.filter((link) => sortOf(link) === sort).length}</span>
        </div>
      ))}
      {Object.entries(KINDS).map(([kind, label]) => {
        const entities = found.filter((entity) => entity.kind === kind).sort((a, b) => b.facts - a.facts);
        if (entities.length === 0) return null;
        return (
          <section key={kind} aria-label={label}>
            <div className="row spread label">
              <h2>{label}</h2>
              <span>Facts</span>
            </div>
            {entities.slice(0, MOST_LISTED).map(({ id, name, kind, facts }) => (
              <button key={id} className="entity row" aria-current={id === graph?.centre} onClick={() => onCentre(id)}>
                <svg viewBox="-7 -7 14 14" width="14" height="14" aria-hidden>
                  <Shape kind={kind} size={5} />
                </svg>
                <span className="grow truncate">{name}</span>
                <span className="caption">{figure(facts)}</span>
              </button>
            ))}
            {entities.length > MOST_LISTED && (
              <p className="caption">and {figure(entities.length - MOST_LISTED)} more</p>
            )}
          </section>
        );
      })}
    </nav>
  );
}
