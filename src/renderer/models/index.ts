import "./models.css";

export { EngineFailure } from "./EngineFailure";
export { Knowledge } from "./Knowledge";
export { Speed } from "./Speed";
export { InstallStatus, Models, showModels } from "./Models";
export { chosenWriter, installModels, listModels, size, useModels } from "./store";
