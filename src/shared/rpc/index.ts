export { answer } from "./answer";
export { connect, type Connection } from "./connect";
export { call } from "./contract";
export type { Ask, Call, Contract, Handlers, InputOf, Job, Port, ProgressOf, ResultOf } from "./contract";
export { portToParent } from "./parent";
