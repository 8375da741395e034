import { useEffect, useState } from "react";
import { useAnswer } from "../bridge";
import { counted, figure, Notice, Segmented } from "../controls";
import { useDesk, useProject } from "../project";
import { Drawing } from "./Drawing";
import { Entities } from "./Entities";
import { describe, Inspector } from "./Inspector";
import { nameOf, type Sort, sortOf, wordsOf } from "./links";
import { Timeline } from "./Timeline";

/** The graph around an entity, read again whenever the saved text or the goals change. */
function useGraph(centre: string | undefined) {
  const desk = useDesk();
  const project = useProject((state) => state.project);
  const revision = useProject((state) => state.revision);
  const scenes = desk.scenesOf("manuscript");
  const goals = [...scenes, { id: null, goals: project.goals }].flatMap(({ id: sceneId, goals }) =>
    goals.filter(({ mark }) => mark !== "met").map(({ id, text }) => ({ id, text, sceneId })),
  );
  const answer = useAnswer("book.graph", { folder: project.folder, goals, centre });
  const { reload } = answer;
  useEffect(() => reload(), [reload, revision]);
  return { ...answer, sceneCount: scenes.length };
}

export function GraphView() {
  const [centre, setCentre] = useState<string>();
  const [form, setForm] = useState<"graph" | "list">("graph");
  const [hidden, setHidden] = useState<Sort[]>(["doubted"]);
  const [readTo, setReadTo] = useState(Infinity);
  const [chosenId, setChosenId] = useState<string>();
  const { value: graph, problem, loading, reload, sceneCount } = useGraph(centre);

  const sentences = graph?.scenes.reduce((sum, scene) => sum + scene.sentences, 0) ?? 0;
  const read = Math.min(readTo, sentences);
  const known = graph?.links.filter(({ kind, sentence }) => kind === "goal" || sentence < read) ?? [];
  const shown = known.filter((link) => !hidden.includes(sortOf(link)));
  const chosen = shown.find(({ id }) => id === chosenId);
  const hasContent = graph !== undefined && graph.centre !== null;

  return (
    <>
      <Entities graph={graph} known={known} hidden={hidden} onHide={setHidden} onCentre={setCentre} />
      <main className="graph" aria-busy={loading} data-pane>
        <div className="row graph-heading">
          <h1 className="heading">{hasContent ? `Around ${nameOf(graph, graph.centre)}` : "Graph"}</h1>
          <p className="grow faint">
            {hasContent && `${counted(shown.length, "nearest link")} of ${figure(graph.totalLinks)}`}
          </p>
          <Segmented
            label="Show as"
            value={form}
            onChange={setForm}
            options={[
              { value: "graph", label: "Graph" },
              { value: "list", label: "List" },
            ]}
          />
        </div>
        {!hasContent ? (
          <div className="graph-empty">
            <Notice failure={!!problem} action={problem ? { label: "Restart", run: reload } : undefined}>
              {problem ??
                (loading ? `Reading ${counted(sceneCount, "scene")}…` : "People and things appear here as you write.")}
            </Notice>
          </div>
        ) : form === "graph" ? (
          <Drawing
            graph={graph}
            shown={shown}
            chosen={chosen}
            onChoose={({ id }) => setChosenId(id)}
            onCentre={setCentre}
          />
        ) : (
          <ul className="link-list" aria-label="Links">
            {shown.map((link) => (
              <li key={link.id}>
                <button aria-current={link === chosen} onClick={() => setChosenId(link.id)}>
                  <b>{wordsOf(graph, link)}</b>
                  <span className="quotation">{link.evidence?.text ?? describe(link).reason}</span>
                  <span className="caption">{describe(link).heading}</span>
                </button>
              </li>
            ))}
          </ul>
        )}
        {hasContent && <Timeline scenes={graph.scenes} read={read} onChange={setReadTo} />}
      </main>
      {graph && chosen && <Inspector graph={graph} link={chosen} onClose={() => setChosenId(undefined)} />}
    </>
  );
}
