export { linkerGraph } from "./linker";
export { readerGraphs } from "./reader";
