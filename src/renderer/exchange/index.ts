import "./exchange.css";

export { bringBackCopy, exportManuscript, importManuscript } from "./actions";
export { saveFile } from "./save";
