export { showProjectSettings } from "./ProjectSettingsDialog";
export { SettingsDialog } from "./SettingsDialog";
export { changeSettings, loadSettings, resizeType, useSettings } from "./store";
