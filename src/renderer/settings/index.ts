export { showProjectSettings } from "./ProjectSettingsDialog";
export { Appearance } from "./Appearance";
export { changeSettings, loadSettings, resizeType, useSettings } from "./store";
