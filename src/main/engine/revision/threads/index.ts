export { proposeScenes } from "./propose";
