export { Desk, isWide, type Panel, perDesk, type View } from "./desk";
export { DeskContext, useDesk, useDeskState, useDocument, useProject, useSceneEntry, useWanted } from "./hooks";
export { OpenProject } from "./open-project";
export { besideNumber, citationOf, type Entry, headingOf, type Outline, outlineOf, titleOf } from "./outline";
export type { SceneDocument } from "./scene-document";
export { aboutScene } from "./story";
