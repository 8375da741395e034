export type { Entailment as Judge } from "../runtime";
