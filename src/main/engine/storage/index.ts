export { Database } from "./database";
