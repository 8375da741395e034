import { ChevronRight, Search } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { EntityKind } from "../../shared/story";
import { figure, folded } from "../controls";
import { KINDS } from "./cast";

/** Of each kind: even if minor, at first, and with each press of "more". */
const LISTED = { least: 3, first: 10, more: 100 };

export interface CastRow {
  id: string;
  name: string;
  kind: EntityKind;
  aliases?: string[];
  count: number;
  /** Listed only on request, or when searched for. */
  minor?: boolean;
  isCurrent: boolean;
  icon: ReactNode;
  mark?: ReactNode;
}

interface CastListProps {
  search: string;
  /** What the rows' figures count. */
  unit: string;
  rows: CastRow[];
  onChoose: (id: string) => void;
  /** Between the search and the lists. */
  children: ReactNode;
}

/** People and things by kind, with a search through all their names. */
export function CastList({ search, unit, rows, onChoose, children }: CastListProps) {
  const [query, setQuery] = useState("");
  const [limits, setLimits] = useState<Partial<Record<EntityKind, number>>>({});
  const wanted = folded(query.trim());
  const found = wanted
    ? rows.filter(({ name, aliases = [] }) => [name, ...aliases].some((one) => folded(one).includes(wanted)))
    : rows;
  const groups = (Object.keys(KINDS) as EntityKind[])
    .map((kind) => ({ kind, all: found.filter((row) => row.kind === kind) }))
    .filter(({ all }) => all.length > 0);

  return (
    <div className="cast-list">
      <div className="input row">
        <Search aria-hidden />
        <input
          aria-label={search}
          placeholder={search}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
          onKeyDown={({ key }) => key === "Enter" && found[0] && onChoose(found[0].id)}
        />
      </div>
      {children}
      {wanted && groups.length === 0 && <p className="label">Nothing goes by that name.</p>}
      {groups.map(({ kind, all }, place) => {
        const limit = limits[kind];
        const shown = all.filter(
          ({ minor, isCurrent }, at) =>
            isCurrent || (at < (limit ?? LISTED.first) && (!minor || wanted || limit || at < LISTED.least)),
        );
        return (
          <section key={kind} aria-label={KINDS[kind].many}>
            <div className="row spread label">
              <h2>{KINDS[kind].many}</h2>
              {place === 0 && <span>{unit}</span>}
            </div>
            {shown.map(({ id, name, count, isCurrent, icon, mark }) => (
              <button key={id} className="cast-row row" aria-current={isCurrent} onClick={() => onChoose(id)}>
                {icon}
                <span className="truncate">{name}</span>
                {mark}
                <span className="caption">{figure(count)}</span>
              </button>
            ))}
            {all.length > shown.length && (
              <button
                className="cast-row row"
                onClick={() => setLimits({ ...limits, [kind]: shown.length + LISTED.more })}
              >
                <ChevronRight aria-hidden className="faint" />
                <span className="faint">{figure(all.length - shown.length)} more</span>
              </button>
            )}
          </section>
        );
      })}
    </div>
  );
}
