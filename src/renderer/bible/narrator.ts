import { type BibleEntry, NARRATOR_ALIAS } from "../../shared/bible";
import { correct, entryFor, putting } from "../corrections";
import type { Workspace } from "../project";
import type { Member } from "../reader";

export const narrates = (entry: BibleEntry | null) => entry?.aliases.includes(NARRATOR_ALIAS) ?? false;

/** Makes a member the narrator of the whole book in place of any other, or leaves that to the reader again. */
export function toggleNarrator(workspace: Workspace, member: Member): void {
  const former = workspace.project.state.project.bibleEntries
    .filter(narrates)
    .map((entry) => ({ ...entry, aliases: entry.aliases.filter((alias) => alias !== NARRATOR_ALIAS) }));
  if (narrates(member.entry)) return correct(workspace, "The reader decides who narrates.", putting(...former));
  const entry = entryFor(member);
  const narrator = { ...entry, aliases: [...entry.aliases, NARRATOR_ALIAS] };
  correct(workspace, `“I” is ${member.name}, wherever a scene does not say otherwise.`, putting(...former, narrator));
}
