import { useState } from "react";
import { sum } from "../../shared/lists";
import { Button, counted, Notice } from "../controls";
import { Citation, useBookAnswer, useCast, useFollowing } from "../reader";
import { Bearing } from "./Bearing";

/** The facts that later sentences are held against: the sheets of all but the minor members, and the writer's own. */
export function Watched() {
  const [isListed, setListed] = useState(false);
  const members = useCast().filter(({ minor, passing, entry }) => entry ?? !(minor || passing));
  const hasBeenChecked = useFollowing(({ continuity }) => (continuity?.checked ?? 0) > 0);
  const ids = members.map(({ id }) => id);
  const { value: sheets, problem } = useBookAnswer("book.sheets", hasBeenChecked ? { ids } : null);
  if (!hasBeenChecked) return null;

  const watched = members
    .map((member) => ({
      member,
      own: member.entry?.facts ?? [],
      lines: sheets?.find(({ id }) => id === member.id)?.lines ?? [],
    }))
    .filter(({ own, lines }) => own.length + lines.length > 0);
  const count = sum(watched.map(({ own, lines }) => own.length + lines.length));
  return (
    <section aria-label="Watched facts">
      <div className="row spread">
        <h2 className="heading">{sheets ? `Watching ${counted(count, "fact")}` : "Counting the facts…"}</h2>
        {sheets && count > 0 && (
          <Button kind="quiet" aria-expanded={isListed} onClick={() => setListed(!isListed)}>
            {isListed ? "Hide them" : "List them"}
          </Button>
        )}
      </div>
      {problem && <Notice failure>{problem}</Notice>}
      {isListed &&
        watched.map(({ member, own, lines }) => (
          <div key={member.id} className="remark ruled">
            <h3 className="label">{member.name}</h3>
            <ul>
              {own.map(({ id, text }) => (
                <li key={id} className="row spread watched">
                  {text} <span className="caption">Your own</span>
                </li>
              ))}
              {lines.map((line) => (
                <li key={line.claim} className="row watched">
                  <span className="grow">{line.text}</span>
                  <Citation evidence={line.evidence} />
                  <Bearing member={member} line={line} />
                </li>
              ))}
            </ul>
          </div>
        ))}
    </section>
  );
}
