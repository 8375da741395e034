import { useEffect } from "react";
import { ask, choosePath } from "../bridge";
import { announce, attempt, Notice } from "../controls";
import { type Desk, useDesk, useProject } from "../project";

/** Writes the whole project, with all that is unsaved, somewhere else. */
export async function saveCopy({ project }: Desk): Promise<void> {
  const parent = await choosePath({ kind: "folder", title: "Choose where to save a copy" });
  if (!parent) return;
  const unsaved = project.unsavedDocuments.map(({ id, content }) => ({ id, content }));
  const { folder } = await ask("projects.saveCopy", { folder: project.folder, parent, unsaved });
  announce(`A copy with all your words is in ${folder}, and in the library.`);
}

/** Only a risk to the writer's words earns a banner. */
export function Banners() {
  const desk = useDesk();
  const failure = useProject((state) => state.saveFailure);
  const notices = useProject((state) => state.project.notices.join(" "));
  useEffect(() => {
    if (notices) announce(notices, { failure: true });
  }, [notices]);

  return (
    <section className="banners" aria-label="Warnings">
      {failure && (
        <Notice failure action={{ label: "Save a copy", run: () => attempt(() => saveCopy(desk)) }}>
          {failure}
        </Notice>
      )}
    </section>
  );
}
