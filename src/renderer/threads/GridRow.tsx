import { memo } from "react";
import type { Evidence } from "../../shared/story";
import { attempt, figure, stop } from "../controls";
import { useWorkspace } from "../project";
import { type Crossing, ThreadCell } from "./ThreadCell";

/** Something about a scene. Unless it is the writer's own word, the app has worked it out. */
interface Detail {
  text: string;
  isOwn: boolean;
  evidence?: Evidence[];
}

function DetailCell({ detail }: { detail: Detail | null | undefined }) {
  const workspace = useWorkspace();
  const { text, isOwn } = detail ?? {};
  const evidence = detail?.evidence?.at(-1);
  const words = text && <span className={isOwn ? undefined : "inferred"}>{text}</span>;
  if (!evidence) return <td {...stop}>{words}</td>;
  return (
    <td>
      <button
        {...stop}
        title={evidence.text}
        onClick={() => attempt(() => workspace.reveal(evidence.sceneId, evidence))}
      >
        {words}
      </button>
    </td>
  );
}

interface RowProps {
  id: string;
  title: string;
  words: number;
  crossings: Crossing[];
  details: (Detail | null | undefined)[];
}

export const GridRow = memo(
  function GridRow({ id, title, words, crossings, details }: RowProps) {
    const workspace = useWorkspace();
    return (
      <tr>
        <th scope="row">
          <button {...stop} className="truncate" title={title} onClick={() => workspace.open(id)}>
            {title}
          </button>
        </th>
        {crossings.map((crossing) => (
          <ThreadCell key={crossing.threadId} crossing={crossing} />
        ))}
        {details.map((detail, at) => (
          <DetailCell key={at} detail={detail} />
        ))}
        <td {...stop} className="figures">
          {figure(words)}
        </td>
      </tr>
    );
  },
  // Every save brings a new copy of every item.
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
);
