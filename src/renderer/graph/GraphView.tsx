import { BookOpen, Share } from "lucide-react";
import { useEffect } from "react";
import { sum } from "../../shared/lists";
import type { GraphLink, StoryGraph } from "../../shared/story";
import { attempt, counted, figure, IconButton, Menu, Segmented } from "../controls";
import { useWorkspace, useProject } from "../project";
import { NothingRead, SoFar, Timeline, useBookAnswer, useCast, useChosenMember } from "../reader";
import { Cast } from "./Cast";
import { Drawing } from "./Drawing";
import { Entities } from "./Entities";
import { graphExports, savePicture } from "./export";
import { describe, Inspector } from "./Inspector";
import { holdsAfter, nameOf, wordsOf } from "./links";
import { goalsOf, lookingOf, useLooking } from "./state";

const FORMS = [
  { value: "graph", label: "Graph" },
  { value: "list", label: "List" },
  { value: "cast", label: "Cast" },
] as const;

function LinkList(props: {
  graph: StoryGraph;
  shown: GraphLink[];
  chosen?: GraphLink;
  onChoose: (link: GraphLink) => void;
}) {
  return (
    <ul className="link-list" aria-label="Links">
      {props.shown.map((link) => (
        <li key={link.id}>
          <button aria-current={link === props.chosen} onClick={() => props.onChoose(link)}>
            <b>{wordsOf(props.graph, link)}</b>
            <span className="quotation">{link.evidence?.text ?? describe(link).reason}</span>
            <span className="caption">{describe(link).heading}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function GraphView() {
  const workspace = useWorkspace();
  useProject((state) => state.project);
  const { setState: look } = lookingOf(workspace);
  const { form, hide, linkId, wantsPicture, read: readTo } = useLooking();
  const centre = useChosenMember(useCast())?.id;
  const { value: graph, problem, loading } = useBookAnswer("book.graph", { goals: goalsOf(workspace), centre, hide });

  const sentences = sum(graph?.scenes.map((scene) => scene.sentences) ?? []);
  const read = Math.min(readTo, sentences);
  const shown = graph?.links.filter((link) => holdsAfter(link, read)) ?? [];
  const chosen = shown.find(({ id }) => id === linkId);
  const hasContent = graph !== undefined && graph.centre !== null;
  const isCast = form === "cast";

  useEffect(() => {
    if (!wantsPicture || !graph || loading) return;
    look({ wantsPicture: false });
    attempt(() => savePicture(workspace));
  }, [workspace, look, wantsPicture, graph, loading]);

  function onCentre(id: string) {
    workspace.showMember({ id, name: graph ? nameOf(graph, id) : "" }, "graph");
    look({ linkId: null, form: isCast ? "graph" : form });
  }
  const onChoose = ({ id }: GraphLink) => look({ linkId: id });

  return (
    <>
      <Entities graph={graph} shown={shown} onCentre={onCentre} />
      <main className="graph" aria-busy={loading} data-pane>
        {hasContent && <SoFar />}
        <div className="row graph-heading">
          <h1 className="heading truncate">
            {isCast ? "The cast" : hasContent ? `Around ${nameOf(graph, graph.centre)}` : "Graph"}
          </h1>
          <p className="grow truncate faint">
            {hasContent && !isCast && `${counted(shown.length, "nearest link")} of ${figure(graph.totalLinks)}`}
          </p>
          <Segmented label="Show as" value={form} options={FORMS} onChange={(form) => look({ form })} />
          <IconButton
            icon={BookOpen}
            label="Open in the bible"
            disabled={!hasContent}
            onClick={() =>
              graph?.centre && workspace.showMember({ id: graph.centre, name: nameOf(graph, graph.centre) })
            }
          />
          <Menu
            label="Export the graph"
            icon={Share}
            entries={graphExports(workspace).map(({ title, run }) => ({ label: title, run: () => attempt(run) }))}
          />
        </div>
        {!hasContent ? (
          <NothingRead problem={problem} loading={loading} />
        ) : isCast ? (
          <Cast onCentre={onCentre} />
        ) : (
          <>
            {form === "graph" ? (
              <Drawing {...{ graph, shown, chosen, onChoose, onCentre }} />
            ) : (
              <LinkList {...{ graph, shown, chosen, onChoose }} />
            )}
            <Timeline
              scenes={graph.scenes}
              read={read}
              onChange={(to) => look({ read: to < sentences ? to : Infinity })}
            />
          </>
        )}
      </main>
      {graph && chosen && !isCast && <Inspector graph={graph} link={chosen} onClose={() => look({ linkId: null })} />}
    </>
  );
}
