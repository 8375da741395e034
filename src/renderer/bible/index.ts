import "./bible.css";
import "./sheet.css";

export { BibleView } from "./BibleView";
export { bibleCommands } from "./commands";
export { NameCard } from "./NameCard";
