export { Workspace, isWide, type Panel, perWorkspace, type View } from "./workspace";
export {
  WorkspaceContext,
  useWorkspace,
  useWorkspaceState,
  useDocument,
  useProject,
  useSceneEntry,
  useWanted,
} from "./hooks";
export { OpenProject } from "./open-project";
export { besideNumber, citationOf, type Entry, headingOf, type Outline, outlineOf, titleOf } from "./outline";
export type { SceneDocument } from "./scene-document";
export { aboutScene } from "./story";
