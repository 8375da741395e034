export { ScenePanel, StatusSelect } from "./ScenePanel";
