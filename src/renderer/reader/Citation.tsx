import { ArrowUpRight } from "lucide-react";
import type { Evidence } from "../../shared/story";
import { attempt } from "../controls";
import { citationOf, useWorkspace, useProject } from "../project";

/** Names the scene of some words, and goes to them. */
export function Citation({ evidence }: { evidence: Pick<Evidence, "sceneId" | "start" | "text"> }) {
  const workspace = useWorkspace();
  const title = useProject(({ outline }) => citationOf(outline.get(evidence.sceneId)));
  return (
    <button
      className="citation row"
      title={`Go to this sentence in ${title}`}
      onClick={() => attempt(() => workspace.reveal(evidence.sceneId, evidence))}
    >
      <span className="truncate">{title}</span>
      <ArrowUpRight aria-hidden />
    </button>
  );
}
