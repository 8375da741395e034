import "./shell.css";

export { appCommands, showAppearance, showKeys } from "./commands";
export { SearchButton } from "./SearchButton";
export { Fallback } from "./Fallback";
