export { lazy } from "./lazy";
export { type Embed, type EmbedAll, type Judge, type Language, Models, type Rank, type Writer } from "./models";
export { type Asking, background, waiting } from "./turns";
