import "./bible.css";

export { BibleView } from "./BibleView";
export { bibleCommands } from "./commands";
export { NameCard } from "./NameCard";
