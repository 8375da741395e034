import { ChevronLeft, ChevronRight, Clock, Drama, Glasses, TriangleAlert, X } from "lucide-react";
import type { Finding, Passage, SetAside } from "../../shared/continuity";
import { attempt, Button, IconButton } from "../controls";
import { type Workspace, isWide, useWorkspace, useWorkspaceState } from "../project";
import { Checked } from "./Checked";
import { focusOf, REASONS, setAside, stepFinding, useFindings } from "./findings";
import { Sentences } from "./Sentences";

const ICONS = { changed: Clock, deliberate: Drama, misread: Glasses };

/** Where there is room, the finding stays in sight while its sentence is mended. */
async function edit(workspace: Workspace, finding: Finding, passage: Passage): Promise<void> {
  workspace.set({ finding: finding.id });
  await workspace.reveal(passage.sceneId, focusOf(passage));
  if (isWide()) workspace.showPanel("continuity");
}

function Verdict({ finding }: { finding: Finding }) {
  const workspace = useWorkspace();
  const { earlier, later, about, message } = finding;
  const isWritten = "sceneId" in earlier;
  return (
    <>
      <div className="stack tight" aria-live="polite">
        <p className="row label conflict">
          <TriangleAlert aria-hidden /> Possible contradiction
        </p>
        <p className="lead">{message}</p>
      </div>
      <Sentences finding={finding} />
      <div className="columns mend">
        <Button kind="primary" onClick={() => attempt(() => edit(workspace, finding, later))}>
          {isWritten ? "Edit the later passage" : "Edit the passage"}
        </Button>
        {isWritten ? (
          <Button onClick={() => attempt(() => edit(workspace, finding, earlier))}>Edit the earlier</Button>
        ) : (
          <Button onClick={() => workspace.showMember({ id: earlier.entryId, name: about?.name ?? "" })}>
            Edit the entry
          </Button>
        )}
      </div>
      <section className="reasons" aria-label="Set aside">
        <h3 className="label">Or it isn’t a mistake</h3>
        {(Object.keys(REASONS) as SetAside["reason"][]).map((reason) => {
          const Icon = ICONS[reason];
          return (
            <button key={reason} className="verdict" onClick={() => setAside(workspace, finding, reason)}>
              <Icon aria-hidden />
              <b>{REASONS[reason].label}</b>
              <span className="caption">{REASONS[reason].hint}</span>
            </button>
          );
        })}
      </section>
    </>
  );
}

/** One finding at a time. When that one is mended or set aside, the first that is still open takes its place. */
export function ContinuityPanel({ onClose }: { onClose: () => void }) {
  const workspace = useWorkspace();
  const { open } = useFindings();
  const chosen = useWorkspaceState((state) => state.finding);
  const finding = open.find(({ id }) => id === chosen) ?? open[0];
  function step(by: 1 | -1) {
    workspace.set({ finding: finding?.id ?? null });
    attempt(() => stepFinding(workspace, by));
  }
  return (
    <aside className="panel wide" aria-label="Continuity" data-pane>
      <div className="panel-heading row">
        <h2 className="heading grow">Continuity</h2>
        {finding && <span className="caption">{`${open.indexOf(finding) + 1} of ${open.length}`}</span>}
        {open.length > 1 && (
          <div>
            <IconButton icon={ChevronLeft} label="Previous contradiction" keys="Shift+F8" onClick={() => step(-1)} />
            <IconButton icon={ChevronRight} label="Next contradiction" keys="F8" onClick={() => step(1)} />
          </div>
        )}
        <IconButton icon={X} label="Close the panel" onClick={onClose} />
      </div>
      <div className="panel-body stack">{finding ? <Verdict finding={finding} /> : <Checked isClean />}</div>
      {finding && (
        <div className="panel-foot caption">
          <Checked isClean={false} />
        </div>
      )}
    </aside>
  );
}
