import "./binder.css";

export { addItem } from "./actions";
export { Binder } from "./Binder";
export { binderCommands } from "./commands";
