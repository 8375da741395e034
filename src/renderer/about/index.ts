import "./about.css";

export { showAbout } from "./AboutDialog";
export { logFailure, logUncaughtFailures } from "./log";
export { Storage } from "./Storage";
