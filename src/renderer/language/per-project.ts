import type { OpenProject } from "../project";

/** Makes one of something for each open project, when it is first asked for. */
export function perProject<Value>(make: (project: OpenProject) => Value): (project: OpenProject) => Value {
  const made = new WeakMap<OpenProject, Value>();
  return (project) => made.get(project) ?? made.set(project, make(project)).get(project)!;
}
