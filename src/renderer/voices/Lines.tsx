import { Fragment, useEffect } from "react";
import { groupBy } from "../../shared/lists";
import type { Speaker, SpokenLine } from "../../shared/voices";
import { attempt, Notice, stop, useRoving } from "../controls";
import { citationOf, perWorkspace, useProject, useWorkspace } from "../project";
import { useBookAnswer } from "../reader";

/** The line that the writer went to, so that they go on from it when they come back. */
const leftAt = perWorkspace((): { line?: { speakerId: string; index: number } } => ({}));

function Said({ line: { text, spoken } }: { line: SpokenLine }) {
  return spoken.map(({ start, end }, at) => (
    <Fragment key={start}>
      {at > 0 && <span className="faint">{text.slice(spoken[at - 1]!.end, start)}</span>}
      {text.slice(start, end)}
    </Fragment>
  ));
}

/** All of one character's lines in a run, scene by scene. Each goes to its place in the text. */
export function Lines({ speaker: { id, name } }: { speaker: Speaker }) {
  const workspace = useWorkspace();
  const outline = useProject((state) => state.outline);
  const { value: lines, problem } = useBookAnswer("book.lines", { id });
  const { ref, ...roving } = useRoving<HTMLElement>();
  useEffect(() => {
    const memory = leftAt(workspace);
    if (!lines || memory.line?.speakerId !== id) return;
    ref.current?.querySelectorAll("button")[memory.line.index]?.focus();
    memory.line = undefined;
  }, [workspace, ref, id, lines]);
  if (!lines) return <Notice failure={Boolean(problem)}>{problem ?? "Gathering the lines…"}</Notice>;

  function goTo(line: SpokenLine, index: number): Promise<void> {
    leftAt(workspace).line = { speakerId: id, index };
    return workspace.reveal(line.sceneId, line);
  }
  return (
    <section ref={ref} aria-label={`What ${name} says`} {...roving}>
      {[...groupBy(lines.entries(), ([, line]) => line.sceneId)].map(([sceneId, own]) => (
        <div key={sceneId} className="spoken-scene">
          <h2 className="label">{citationOf(outline.get(sceneId))}</h2>
          <ul>
            {own.map(([index, line]) => (
              <li key={line.start}>
                <button {...stop} className="passage spoken-line" onClick={() => attempt(() => goTo(line, index))}>
                  <Said line={line} />
                </button>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
