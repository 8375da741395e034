import { useState } from "react";
import { ask, choosePath } from "../bridge";
import { announce, attempt, Notice } from "../controls";
import { SecondPlaceOffer, showConflict } from "../history";
import { type Workspace, titleOf, useWorkspace, useProject } from "../project";

/** Writes the whole project, with all that is unsaved, somewhere else. */
export async function saveCopy({ project }: Workspace): Promise<void> {
  const parent = await choosePath({ kind: "folder", title: "Choose where to save a copy" });
  if (!parent) return;
  const unsaved = project.unsavedDocuments.map(({ id, content }) => ({ id, content }));
  const { folder } = await ask("projects.saveCopy", {
    folder: project.folder,
    parent,
    unsaved,
    ...project.unsavedDetails,
  });
  announce(`A copy with all your words is in ${folder}, and in the library.`);
}

/** Only a risk to the writer's words earns a banner. */
export function Banners() {
  const workspace = useWorkspace();
  const failure = useProject((state) => state.saveFailure);
  const outline = useProject((state) => state.outline);
  const { conflicts, notices } = useProject((state) => state.project);
  const [seen, setSeen] = useState<string[]>([]);
  const [conflict] = conflicts;
  const entry = outline.get(conflict?.sceneId ?? "");
  const unseen = [...new Set(notices)].filter((notice) => !seen.includes(notice));

  return (
    <section className="banners" aria-label="Warnings">
      {failure && (
        <Notice failure action={{ label: "Save a copy", run: () => attempt(() => saveCopy(workspace)) }}>
          {failure}
        </Notice>
      )}
      {conflict && (
        <Notice
          failure
          action={{ label: "Compare", run: () => attempt(() => showConflict(workspace.project, conflict)) }}
        >
          {entry ? `“${titleOf(entry)}”` : "A scene"}{" "}
          {conflict.cause === "sync" ? "has a second copy from another program" : "changed on disk"}. Both versions are
          kept.
        </Notice>
      )}
      {unseen.length > 0 && (
        <Notice failure action={{ label: "Dismiss", run: () => setSeen([...seen, ...unseen]) }}>
          {unseen.join(" ")}
        </Notice>
      )}
      <SecondPlaceOffer />
    </section>
  );
}
