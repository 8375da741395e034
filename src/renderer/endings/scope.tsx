/** Whether it is a scene or the whole book that is to be ended. */
import { createStore, useStore } from "zustand";
import { Segmented } from "../controls";
import { perWorkspace, useWorkspace, type Workspace } from "../project";
import { endingProposerOf, isShort } from "./proposer";
import { lastSceneOf, resolverOf } from "./resolver";

type Scope = "scene" | "book";

const choiceOf = perWorkspace(() => createStore<{ scope?: Scope }>(() => ({})));

/** Until the writer chooses, it is the book for one who is at the end of a long one. */
function scopeOf(workspace: Workspace): Scope {
  const isAtEnd = !isShort(workspace) && workspace.state.sceneId === lastSceneOf(workspace);
  return choiceOf(workspace).getState().scope ?? (isAtEnd ? "book" : "scene");
}

export function useScope(): Scope {
  const workspace = useWorkspace();
  useStore(choiceOf(workspace));
  return scopeOf(workspace);
}

export const proposeEndings = (workspace: Workspace) =>
  scopeOf(workspace) === "book" ? resolverOf(workspace).propose() : endingProposerOf(workspace).more();

export function ScopeSwitch() {
  const choice = choiceOf(useWorkspace());
  return (
    <Segmented
      label="What to end"
      value={useScope()}
      onChange={(scope) => choice.setState({ scope })}
      options={[
        { value: "scene", label: "A scene" },
        { value: "book", label: "The book" },
      ]}
    />
  );
}
