import { useState } from "react";
import { matchAt } from "../../shared/find";
import { Button } from "../controls";
import { citationOf, type Workspace } from "../project";
import type { Change } from "./rename";

const PAGE = 60;
const DOUBTS = { person: "May be someone else", word: "May be an ordinary word" };

export const keyOf = ({ writing, start }: Change) => `${writing.key} ${start}`;

interface PreviewProps {
  workspace: Workspace;
  changes: Change[];
  isTaken: (change: Change) => boolean;
  take: (changes: Change[], isTaken: boolean) => void;
}

/** Every change in its sentence, with those in doubt first. */
export function RenamePreview({ workspace, changes, isTaken, take }: PreviewProps) {
  const [limit, setLimit] = useState(PAGE);
  const { outline } = workspace.project.state;
  const headingOf = ({ writing: { itemId, what }, doubt }: Change) =>
    doubt ? DOUBTS[doubt] : [itemId && citationOf(outline.get(itemId)), what].filter(Boolean).join(" · ");
  const ordered = ["person", "word", null].flatMap((kind) => changes.filter(({ doubt }) => doubt === kind));

  function tickAll({ doubt }: Change) {
    const alike = changes.filter((change) => change.doubt === doubt);
    const areTaken = alike.every(isTaken);
    return (
      alike.length > 1 && (
        <Button kind="link" onClick={() => take(alike, !areTaken)}>
          {`${areTaken ? "Untick" : "Tick"} all ${alike.length}`}
        </Button>
      )
    );
  }

  return (
    <>
      <ul className="rename-changes" aria-label="Changes">
        {ordered.slice(0, limit).map((change, at) => {
          const { before, text, after } = matchAt(change.writing.text, change.start, change.end);
          const isFirst = at === 0 || headingOf(ordered[at - 1]!) !== headingOf(change);
          return (
            <li key={keyOf(change)}>
              {isFirst && (
                <div className="row spread match-scene">
                  <h3 className="label truncate">{headingOf(change)}</h3>
                  {change.doubt && tickAll(change)}
                </div>
              )}
              <label className="match checkbox">
                <input type="checkbox" checked={isTaken(change)} onChange={() => take([change], !isTaken(change))} />
                <span className="quotation">
                  {before}
                  {isTaken(change) ? <del>{text}</del> : <mark>{text}</mark>}
                  {isTaken(change) && <ins className="replacement">{change.replacement}</ins>}
                  {after}
                </span>
              </label>
            </li>
          );
        })}
      </ul>
      {changes.length > limit && <Button onClick={() => setLimit(limit + 10 * PAGE)}>Show more</Button>}
    </>
  );
}
