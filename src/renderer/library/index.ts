import "./library.css";

export { libraryCommands } from "./commands";
export { Library } from "./Library";
