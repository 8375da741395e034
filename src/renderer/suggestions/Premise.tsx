import { useState } from "react";
import { useStore } from "zustand";
import { attempt, Button, Field } from "../controls";
import { type SceneDocument, useWorkspace, useProject } from "../project";
import { suggesterOf } from "./offer";

/** In a project with no words yet, the way to three openings. The premise becomes the scene's synopsis. */
export function Premise({ document }: { document: SceneDocument }) {
  const workspace = useWorkspace();
  const isBlank = useStore(document.store, ({ editor }) => editor.doc.content.size <= 2);
  const item = useProject(({ project, outline }) => (project.words === 0 ? outline.get(document.id)?.item : undefined));
  const isOffering = useStore(suggesterOf(workspace).store, ({ offer }) => offer !== null);
  const [typed, setTyped] = useState<string>();
  if (!isBlank || item?.kind !== "scene" || isOffering) return null;

  const premise = typed ?? item.synopsis;
  function offer(): Promise<void> {
    workspace.project.edit(document.id, { synopsis: premise.trim() });
    return suggesterOf(workspace).suggest();
  }
  return (
    <form className="premise stack" onSubmit={(event) => (event.preventDefault(), attempt(offer))}>
      <Field
        label="Write above, or start from a premise"
        placeholder="A locksmith inherits a house with no doors."
        value={premise}
        onChange={({ target }) => setTyped(target.value)}
      />
      <p>
        <Button type="submit" disabled={!premise.trim()}>
          Offer three openings
        </Button>
      </p>
    </form>
  );
}
