import "./shell.css";

export { appCommands } from "./commands";
export { showKeys, showSettings } from "./dialogs";
export { SearchButton } from "./SearchButton";
export { Fallback } from "./Fallback";
