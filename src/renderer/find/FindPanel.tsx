import { useState } from "react";
import type { Match, Query } from "../../shared/find";
import { inCaseOf } from "../../shared/replacing";
import { useAnswer } from "../bridge";
import { attempt, Button, counted, figure, Notice } from "../controls";
import { citationOf, useWorkspace, useProject } from "../project";
import { QueryField, ReplaceButton, ReplacementField, useSearch } from "./QueryFields";
import { replaceAll, replacementOf } from "./replace";

const PAGE = 100;

/** Every match in the project, each shown as it would be after the change, and each free to be left alone. */
export function FindPanel() {
  const workspace = useWorkspace();
  const { query, undo, isReplacing } = useSearch();
  const replacement = replacementOf(workspace);
  const revision = useProject((state) => state.revision);
  const { folder } = workspace.project;
  const { value, problem, loading } = useAnswer("projects.find", query.text ? { folder, query } : null, revision);
  const [answered, setAnswered] = useState<Query>();
  if (!loading && answered !== query) setAnswered(query);

  // A choice is about one query's match in one version of a scene, and lapses with either.
  const [spared, setSpared] = useState<ReadonlySet<string>>(new Set());
  const keyOf = ({ id, version }: { id: string; version: string }, { start }: Match) =>
    JSON.stringify([query, id, version, start]);
  const spare = (key: string, isSpared: boolean) =>
    setSpared(new Set(isSpared ? [...spared, key] : [...spared].filter((other) => other !== key)));

  const [limit, setLimit] = useState(PAGE);
  const found = query.text ? value : undefined;
  const listed = found?.scenes.flatMap((scene) => scene.matches.map((match) => ({ scene, match }))) ?? [];
  const scenes = (found?.scenes ?? []).map((scene) => {
    const skip = scene.matches.filter((match) => spared.has(keyOf(scene, match))).map(({ start }) => start);
    return { id: scene.id, skip, version: skip.length > 0 ? scene.version : undefined };
  });
  const count = (found?.total ?? 0) - scenes.reduce((sum, { skip }) => sum + skip.length, 0);

  return (
    <div className="stack">
      <QueryField label="Find in the project" />
      <div className="row">
        <ReplacementField />
        <ReplaceButton
          what={count > 0 ? figure(count) : undefined}
          disabled={count === 0 || answered !== query}
          onClick={() => attempt(() => replaceAll(workspace, query, scenes))}
        />
      </div>
      {undo && (
        <Notice action={{ label: "Undo", run: () => attempt(undo) }}>The last replacement can be undone.</Notice>
      )}
      {problem && <Notice failure>{problem}</Notice>}
      {found && (
        <Notice>
          {found.total > 0
            ? `${counted(found.total, "match", "matches")} in ${counted(found.scenes.length, "scene")}`
            : "Nothing matches."}
        </Notice>
      )}
      <ul aria-label="Matches">
        {listed.slice(0, limit).map(({ scene, match }) => {
          const key = keyOf(scene, match);
          const isChanged = (replacement !== "" || isReplacing) && !spared.has(key);
          const place = { start: match.before.length, end: match.before.length + match.text.length };
          return (
            <li key={`${scene.id} ${match.start}`}>
              {match === scene.matches[0] && (
                <h3 className="label match-scene truncate">
                  {citationOf(workspace.project.state.outline.get(scene.id))}
                </h3>
              )}
              <div className="match checkbox">
                <input
                  type="checkbox"
                  aria-label={`Replace in “${match.before}${match.text}${match.after}”`}
                  checked={!spared.has(key)}
                  onChange={({ target }) => spare(key, !target.checked)}
                />
                <button className="quotation" onClick={() => attempt(() => workspace.reveal(scene.id, match))}>
                  {match.before}
                  {isChanged ? <del>{match.text}</del> : <mark>{match.text}</mark>}
                  {isChanged && replacement && (
                    <ins className="replacement">{inCaseOf(match.before + match.text, place, query, replacement)}</ins>
                  )}
                  {match.after}
                </button>
              </div>
            </li>
          );
        })}
      </ul>
      {listed.length > limit && <Button onClick={() => setLimit(limit + 4 * PAGE)}>Show more</Button>}
    </div>
  );
}
