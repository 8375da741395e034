import { useState } from "react";
import { useAnswer } from "../bridge";
import { Button, counted, figure, Notice } from "../controls";
import { useWorkspace } from "../project";
import { Citation, type Member, useFollowing } from "../reader";

const AT_A_TIME = 50;

/** Where two characters deal with each other, in reading order. */
export function SharedPassages({ pair: [one, other], onClose }: { pair: [Member, Member]; onClose: () => void }) {
  const { folder } = useWorkspace().project;
  const edition = useFollowing((state) => state.edition);
  const { value, problem } = useAnswer("book.between", { folder, soFar: true, ids: [one.id, other.id] }, edition);
  const [limit, setLimit] = useState(AT_A_TIME);
  const title = `${one.name} and ${other.name}`;
  return (
    <section aria-label={title}>
      <div className="row">
        <h2 className="heading truncate">{title}</h2>
        <p className="caption grow">{value && counted(value.length, "passage")}</p>
        <Button autoFocus onClick={onClose}>
          Back to the cast
        </Button>
      </div>
      {!value && <Notice failure={Boolean(problem)}>{problem ?? "Reading…"}</Notice>}
      <ol className="shared-passages" aria-label="Shared passages">
        {value?.slice(0, limit).map((evidence) => (
          <li key={`${evidence.sceneId} ${evidence.start}`}>
            <p className="quotation">{evidence.text.replace(/\n+/g, "\n")}</p>
            <Citation evidence={evidence} />
          </li>
        ))}
      </ol>
      {value && value.length > limit && (
        <Button onClick={() => setLimit(limit + AT_A_TIME)}>Show more of the {figure(value.length)}</Button>
      )}
    </section>
  );
}
