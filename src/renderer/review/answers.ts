/** What each answer of the review does to the project. Each returns what it did, in a sentence. */
import type { NarratorQuestion, SameQuestion } from "../../shared/review";
import { Problem } from "../../shared/problem";
import { apart, correct, entryNamed, merged, narrating, retellAll, settled, split } from "../corrections";
import type { Workspace } from "../project";
import { castOf, goesBy, type Member } from "../reader";

/** A name that several go by is first that of the page that it heads. */
function memberNamed(workspace: Workspace, name: string): Member | undefined {
  const cast = castOf(workspace).filter((member) => member.kind === "character" && goesBy(member, name));
  return cast.find((member) => member.name === name) ?? cast[0];
}

export function answerSame(workspace: Workspace, { names, other: otherName }: SameQuestion, isSame: boolean): string {
  const [name = ""] = names;
  const one = memberNamed(workspace, name);
  const other = memberNamed(workspace, otherName);
  if (!one || !other) throw new Problem("The text has changed since this was asked: review the cast again.");
  const cast = castOf(workspace);
  const message = isSame ? `${name} is ${otherName}.` : `${name} and ${otherName} are two people.`;
  const { project } = workspace.project.state;
  if (one.id === other.id) correct(workspace, message, isSame ? settled(cast, one) : split(cast, one, names));
  else correct(workspace, message, isSame ? merged(project, one, other) : apart(cast, one, other));
  return message;
}

export function answerNarrator(workspace: Workspace, { sceneIds }: NarratorQuestion, name: string): string {
  const message = sceneIds ? `${name} narrates these scenes.` : `${name} narrates the book.`;
  const { bibleEntries } = workspace.project.state.project;
  if (sceneIds) retellAll(workspace, sceneIds, name, message);
  else correct(workspace, message, narrating(bibleEntries, entryNamed(memberNamed(workspace, name), name)));
  return message;
}
