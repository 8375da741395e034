import type { BibleEntry, CastMention, Strike } from "../../shared/bible";
import type { ItemDetails } from "../../shared/project";
import type { EntityKind } from "../../shared/story";
import { showPalette } from "../commands";
import { askForText } from "../controls";
import { locate, rangeOf, schema } from "../editor";
import { Problem } from "../../shared/problem";
import type { Workspace } from "../project";
import { castOf, choicesOf, goesBy, type Member } from "../reader";
import { checked, entryFor, merged, putting, refuseTaken, split } from "./edits";
import { changeBible, correct, corrected } from "./history";

const change = (
  workspace: Workspace,
  member: Member,
  message: string,
  changes: (entry: BibleEntry) => Partial<BibleEntry>,
) => {
  const entry = entryFor(member);
  correct(workspace, message, putting({ ...entry, ...changes(entry) }));
};

/** A field has its own undo. */
export const editNotes = (
  workspace: Workspace,
  member: Member,
  notes: Partial<Pick<BibleEntry, "notes" | "private">>,
) => changeBible(workspace, putting({ ...entryFor(member), ...notes }));

export const changeKind = (workspace: Workspace, member: Member, kind: EntityKind) =>
  change(workspace, member, `${member.name} is now a ${kind}.`, () => ({ kind }));

export const removeFact = (workspace: Workspace, member: Member, id: string) =>
  change(workspace, member, "The fact is removed.", ({ facts }) => ({ facts: facts.filter((fact) => fact.id !== id) }));

export const strikeFact = (workspace: Workspace, member: Member, strikes: Strike[]) =>
  change(workspace, member, "The fact is struck. Your text is unchanged.", (entry) => ({
    strikes: [...entry.strikes, ...strikes],
  }));

export async function addAlias(workspace: Workspace, member: Member): Promise<void> {
  const hint = "Whatever the text calls by it is taken to be this entry.";
  const alias = await askForText({ title: `Another name for ${member.name}`, label: "Name", hint, action: "Add" });
  if (!alias) return;
  const owners = castOf(workspace).filter(({ entry }) => entry);
  refuseTaken(owners, member, alias);
  change(workspace, member, `${member.name} is also called ${alias}.`, ({ aliases }) => ({
    aliases: [...aliases, alias],
  }));
}

export const removeAlias = (workspace: Workspace, member: Member, alias: string) =>
  change(workspace, member, `“${alias}” is removed.`, ({ aliases }) => ({
    aliases: aliases.filter((one) => one !== alias),
  }));

export const splitOff = (workspace: Workspace, member: Member, alias: string) =>
  correct(workspace, `${alias} now has a page apart from ${member.name}.`, split(castOf(workspace), member, [alias]));

export const forget = (workspace: Workspace, { name, entry }: Member) =>
  entry && correct(workspace, `Your notes and corrections for ${name} are deleted.`, { entries: { [entry.id]: null } });

/** Finds whoever goes by the name, or makes a page for them. */
export function addEntry(workspace: Workspace, name: string, kind: EntityKind): { id: string; name: string } {
  const known = castOf(workspace).find((member) => goesBy(member, name));
  if (known) return known;
  const entry = checked({ name, kind });
  correct(workspace, `${entry.name} is in the bible.`, putting(entry));
  return entry;
}

const kindFirst = (cast: Member[], kind: EntityKind) =>
  [...cast].sort((a, b) => Number(b.kind === kind) - Number(a.kind === kind));

export function mergeInto(workspace: Workspace, member: Member): Promise<void> {
  const others = kindFirst(castOf(workspace), member.kind).filter(({ id }) => id !== member.id);
  const merge = (into: Member) =>
    correct(
      workspace,
      `${member.name} is merged into ${into.name}.`,
      merged(workspace.project.state.project, member, into),
    );
  return showPalette(choicesOf(others, merge), undefined, { title: `Merge ${member.name} into`, label: "A name" });
}

type Words = Pick<CastMention, "sceneId" | "start" | "text">;

/** "This 'she' is Odile". With null, the reader decides again. */
export async function pin(workspace: Workspace, words: Words, name: string | null): Promise<void> {
  const document = await workspace.project.document(words.sceneId);
  const mark = schema.marks.pin;
  function put(name: string | null): string | null {
    const { doc, tr } = document.state;
    const span = locate(doc, words);
    if (!span) throw new Problem(`“${words.text}” is no longer there: choose the word again.`);
    const { from, to } = rangeOf(doc, span);
    const old = mark.isInSet(doc.nodeAt(from)?.marks ?? [])?.attrs.name as string | undefined;
    document.dispatch(name ? tr.addMark(from, to, mark.create({ name })) : tr.removeMark(from, to, mark));
    return old ?? null;
  }
  const old = put(name && checked({ name, kind: "character" }).name);
  corrected(workspace, name ? `This “${words.text}” is ${name}.` : "The reader decides who this is.", () => put(old));
}

export function askWho(workspace: Workspace, words: Words): Promise<void> {
  const isHere = ({ appearances }: Member) => Number(words.sceneId in appearances);
  const cast = kindFirst(
    castOf(workspace).sort((a, b) => isHere(b) - isHere(a)),
    "character",
  );
  const newcomer = (name: string) => ({
    title: `A new character, “${name}”`,
    run: () => pin(workspace, words, addEntry(workspace, name, "character").name),
  });
  const choices = choicesOf(cast, ({ name }) => pin(workspace, words, name));
  return showPalette(choices, newcomer, { title: `Who is “${words.text}”?`, label: "A name" });
}

export function retell(workspace: Workspace, sceneId: string, telling: ItemDetails["telling"]): void {
  const old = workspace.project.state.outline.get(sceneId)?.item.telling;
  workspace.project.edit(sceneId, { telling });
  corrected(workspace, "The reader will take the scene that way.", () =>
    workspace.project.edit(sceneId, { telling: old }),
  );
}

/** Makes someone the viewpoint character of several scenes, as one correction. */
export function retellAll(workspace: Workspace, sceneIds: string[], character: string, message: string): void {
  const { project } = workspace;
  const items = sceneIds.flatMap((id) => project.state.outline.get(id)?.item ?? []);
  for (const { id, telling } of items)
    project.edit(id, { telling: { ...telling, viewpoint: { ...telling.viewpoint, character } } });
  corrected(workspace, message, () => items.forEach(({ id, telling }) => project.edit(id, { telling })));
}
