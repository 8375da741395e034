import { ArrowUpRight, X } from "lucide-react";
import type { GraphLink, StoryGraph } from "../../shared/story";
import { attempt, Button, IconButton } from "../controls";
import { citationOf, useDesk } from "../project";
import { wordsOf } from "./links";

export function describe({ kind, status, source }: GraphLink): { heading: string; reason: string } {
  if (kind === "goal") return { heading: "Unmet goal", reason: "You asked for this, and it has not happened yet." };
  if (kind === "inferred") {
    return { heading: "Inferred", reason: `The story does not say so. It comes from ${source ?? "commonsense"}.` };
  }
  if (status === "negated") return { heading: "Denied", reason: "The story says that this is not so." };
  if (status === "unreal") return { heading: "Imagined", reason: "It is only wished, planned, feared or asked." };
  return { heading: "Stated fact", reason: "A reader believes it from this sentence on." };
}

/** One link, and the sentence that it rests on. */
export function Inspector({ graph, link, onClose }: { graph: StoryGraph; link: GraphLink; onClose: () => void }) {
  const desk = useDesk();
  const { heading, reason } = describe(link);
  const { evidence } = link;
  return (
    <aside className="panel wide inspector" aria-label={heading} data-pane>
      <div className="panel-heading row">
        <h2 className="heading">{heading}</h2>
        <IconButton icon={X} label="Close the panel" onClick={onClose} />
      </div>
      <div className="panel-body stack">
        <p className="fact">{wordsOf(graph, link)}</p>
        {evidence && (
          <>
            <div className="row spread caption">
              Evidence
              <Button kind="link" onClick={() => attempt(() => desk.reveal(evidence.sceneId, evidence))}>
                {citationOf(desk.project.state.outline.get(evidence.sceneId))} <ArrowUpRight aria-hidden />
              </Button>
            </div>
            <blockquote className="passage evidence">{evidence.text}</blockquote>
          </>
        )}
        <p className="soft">{reason}</p>
      </div>
    </aside>
  );
}
