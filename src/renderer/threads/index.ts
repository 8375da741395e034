import "./grid.css";
import "./threads.css";

export { Clues, LooseClues, useLooseClues } from "./Clues";
export { threadChoices, threadCommands } from "./commands";
export { useMarkKeeping } from "./keeper";
export { Threads } from "./Threads";
export { ThreadsOfScene } from "./ThreadsOfScene";
export { WhoKnows } from "./WhoKnows";
