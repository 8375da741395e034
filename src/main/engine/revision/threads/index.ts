export { proposeScenes, type Search } from "./propose";
