import { correct, entryFor, narrates, narrating } from "../corrections";
import type { Workspace } from "../project";
import type { Member } from "../reader";

/** Makes a member the narrator of the whole book in place of any other, or leaves that to the reader again. */
export function toggleNarrator(workspace: Workspace, member: Member): void {
  const { bibleEntries } = workspace.project.state.project;
  if (narrates(member.entry)) return correct(workspace, "The reader decides who narrates.", narrating(bibleEntries));
  const message = `“I” is ${member.name}, wherever a scene does not say otherwise.`;
  correct(workspace, message, narrating(bibleEntries, entryFor(member)));
}
