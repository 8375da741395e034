import "./models.css";

export { EngineFailure } from "./EngineFailure";
export { InstallStatus, Models, ModelSettings, showModels } from "./Models";
export { chosenWriter, installModels, listModels, size, toFetch, useModels } from "./store";
