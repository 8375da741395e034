import { useState } from "react";
import type { Bible } from "../../shared/bible";
import { Button, figure, Notice } from "../controls";
import { useWorkspace } from "../project";
import { Chapters, listed, type Member, memberOf, Presence, useCast, useFollowing } from "../reader";
import { reviewCast } from "../review";
import { pressable } from "./Drawing";
import { SharedPassages } from "./SharedPassages";
import { lookingOf, useLooking } from "./state";

const SHOWN = { ring: 14, pairs: 12, rows: 16, moreRows: 50 };
const RING = { width: 560, height: 380, x: 150, y: 165 };
const LONGEST_NAME = 18;

type OnCentre = (id: string) => void;

/** The main characters in a ring, with a heavier line for more dealings, and the same as a list. */
function Dealings({ cast, dealings, onCentre }: { cast: Member[]; dealings: Bible["dealings"]; onCentre: OnCentre }) {
  const looking = lookingOf(useWorkspace());
  const [pointed, setPointed] = useState<string | null>(null);
  const names = new Map(cast.map(({ id, name }) => [id, name]));
  const pairs = dealings
    .filter(({ between }) => between.every((id) => names.has(id)))
    .sort((a, b) => b.count - a.count);
  if (pairs.length === 0) return <Notice>No two characters have dealt with each other yet.</Notice>;

  const dealers = new Set(pairs.flatMap(({ between }) => between));
  const ring = cast.filter(({ id }) => dealers.has(id)).slice(0, SHOWN.ring);
  // The busiest stand far apart, so that their lines do not lie on one another.
  const step = [5, 3, 2, 1].find((step) => step === 1 || (step < ring.length / 2 && ring.length % step !== 0))!;
  const places = new Map(
    ring.map(({ id }, at) => {
      const angle = Math.PI + (2 * Math.PI * at * step) / ring.length;
      return [id, { x: RING.x * Math.cos(angle), y: RING.y * Math.sin(angle) }];
    }),
  );
  const listed = pairs.filter(({ between }) => !pointed || between.includes(pointed));
  return (
    <div className="dealings">
      <svg
        className="ring"
        viewBox={`${-RING.width / 2} ${-RING.height / 2} ${RING.width} ${RING.height}`}
        role="group"
        aria-label="Ring"
      >
        {pairs.map(({ between, count }) => {
          const [from, to] = between.map((id) => places.get(id));
          const weight = Math.sqrt(count / pairs[0]!.count);
          return (
            from &&
            to && (
              <path
                key={between.join()}
                className={pointed ? (between.includes(pointed) ? "pointed" : "aside") : undefined}
                d={`M${from.x} ${from.y}Q${(from.x + to.x) / 4} ${(from.y + to.y) / 4} ${to.x} ${to.y}`}
                strokeWidth={0.6 + 5 * weight ** 2}
                strokeOpacity={0.25 + 0.65 * weight}
              />
            )
          );
        })}
        {ring.map(({ id, name, mentions }) => {
          const { x, y } = places.get(id)!;
          const radius = 4 + 7 * Math.sqrt(mentions / ring[0]!.mentions);
          return (
            <g
              key={id}
              transform={`translate(${x} ${y})`}
              {...pressable(`Centre on ${name}`, () => onCentre(id))}
              {...{ onMouseEnter: () => setPointed(id), onFocus: () => setPointed(id) }}
              {...{ onMouseLeave: () => setPointed(null), onBlur: () => setPointed(null) }}
            >
              <circle className="shape is-character" r={radius} />
              <text x={(x < 0 ? -1 : 1) * (radius + 6)} y={y / 20} dy="0.35em" textAnchor={x < 0 ? "end" : "start"}>
                {name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name}
              </text>
            </g>
          );
        })}
      </svg>
      <ul aria-label="Dealings">
        {listed.slice(0, SHOWN.pairs).map(({ between, count }) => (
          <li key={between.join()}>
            <button
              className="row spread"
              title="Show their passages"
              onClick={() => looking.setState({ pair: between })}
            >
              <span className="truncate">{between.map((id) => names.get(id)).join(" and ")}</span>
              <span className="caption">{figure(count)}</span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Who deals with whom across the book, and who appears in which scene. */
export function Cast({ onCentre }: { onCentre: OnCentre }) {
  const workspace = useWorkspace();
  const [limit, setLimit] = useState(SHOWN.rows);
  const dealings = useFollowing(({ bible }) => bible?.dealings) ?? [];
  const cast = listed(useCast()).filter(({ kind, mentions }) => kind === "character" && mentions > 0);
  const sceneIds = workspace.scenesOf("manuscript").map(({ id }) => id);
  const rows = cast.slice(0, limit);
  const most = Math.max(...rows.map(({ appearances }) => Math.max(...Object.values(appearances))));
  const [one, other] = (useLooking().pair ?? []).map((id) => memberOf(cast, id));
  if (one && other)
    return (
      <div key={`${one.id} ${other.id}`} className="sheet-scroller cast">
        <div className="sheet">
          <SharedPassages pair={[one, other]} onClose={() => lookingOf(workspace).setState({ pair: null })} />
        </div>
      </div>
    );
  return (
    <div className="sheet-scroller cast">
      <div className="sheet">
        <section aria-label="Who deals with whom">
          <div className="row spread">
            <h2 className="heading">Who deals with whom</h2>
            <p className="caption grow truncate">What two do together, and each time one speaks to the other</p>
            <Button onClick={() => void reviewCast(workspace)}>Review the cast</Button>
          </div>
          <Dealings {...{ cast, dealings, onCentre }} />
        </section>
        <section aria-label="Who appears where">
          <div className="row spread">
            <h2 className="heading">Who appears where</h2>
            <p className="caption">A bar for each scene, taller for more mentions</p>
          </div>
          <div className="chart">
            <div className="chart-row chart-axis">
              <span />
              <Chapters scenes={sceneIds.map((id) => ({ id, size: 1 }))} />
            </div>
            {rows.map((member) => (
              <div key={member.id} className="chart-row">
                <button
                  className="truncate"
                  title={`Open ${member.name} in the bible`}
                  onClick={() => workspace.showMember(member)}
                >
                  {member.name}
                </button>
                <Presence {...{ member, sceneIds, most }} />
              </div>
            ))}
          </div>
          {cast.length > limit && (
            <Button onClick={() => setLimit(limit + SHOWN.moreRows)}>Show more of the {figure(cast.length)}</Button>
          )}
        </section>
      </div>
    </div>
  );
}
