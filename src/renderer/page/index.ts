import "./page.css";

export { formatCommands } from "./commands";
export { Page } from "./Page";
export { Pinned } from "./Pinned";
