import type { Family } from "../../shared/sheet";
import { capitalised } from "../controls";
import { useWorkspace } from "../project";
import { type Member, memberOf } from "../reader";
import { BOX, laidOut } from "./tree-layout";

/** The lines only repeat what each box says in words, so the tree reads as a list too. */
export function FamilyTree({ family, cast }: { family: Family; cast: Member[] }) {
  const workspace = useWorkspace();
  const { width, height, people, lines } = laidOut(family);
  return (
    <section aria-label="Family tree">
      <h2 className="heading">Family tree</h2>
      <div className="family-scroll">
        <div className="family-tree" style={{ width, height }}>
          <svg aria-hidden width={width} height={height}>
            {lines.map(({ kind, path }) => (
              <path key={path} className={kind} d={path} />
            ))}
          </svg>
          <ul>
            {people.map(({ id, name, relation, x, y }) => (
              <li key={id} style={{ left: x, top: y, ...BOX }}>
                <button
                  aria-current={relation === null}
                  title={relation ? `${name}, ${relation}` : name}
                  onClick={() => workspace.showMember(memberOf(cast, id) ?? { id, name })}
                >
                  <b className="truncate">{capitalised(name)}</b>{" "}
                  {relation !== name && <span className="caption truncate">{relation}</span>}
                </button>
              </li>
            ))}
          </ul>
        </div>
      </div>
    </section>
  );
}
