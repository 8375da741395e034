export { DiscourseParser } from "./parser";
export { meanOf } from "./units";
export { weightsOf } from "./weights";
