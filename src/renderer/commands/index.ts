import "./commands.css";

export { borrowKeys, type Command, group, keysOf, useCommands } from "./command";
export { KeysDialog } from "./KeysDialog";
export { type Choice, showPalette } from "./Palette";
