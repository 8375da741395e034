/** A new name carried through everything that the writer has written. */
import type { CastMention } from "../../shared/bible";
import type { Details } from "../../shared/calls/projects";
import { flatten, type Goal, type Project, type Scene } from "../../shared/project";
import { plainText } from "../../shared/prose";
import { replaceSpans } from "../../shared/runs";
import { type Member, namesOf } from "../reader/cast";
import { checked, entryFor, putting, refiled } from "./edits";
import { type Occurrence, searchFor } from "./names";

export interface Renaming {
  project: Project;
  /** Every scene and note, with those in the bin. */
  scenes: Scene[];
  cast: Member[];
  member: Member;
  mentions: CastMention[];
}

/** One piece of writing: a scene's prose, a title, a goal. */
export interface Writing {
  key: string;
  /** The item that it belongs to, if any. */
  itemId: string | null;
  what: string | null;
  text: string;
}

export interface Change extends Occurrence {
  writing: Writing;
  /** The reader does not take it for this member, and the word has another use, as "Will" and "Rose" have. */
  isDoubtful: boolean;
}

/** The details, with `write` over each text in them. Only an item or an entry that it changes is given. */
function overDetails({ project }: Renaming, write: (writing: Writing) => string) {
  const goalsOf = (goals: Goal[], itemId: string | null) =>
    goals.map((goal) => ({
      ...goal,
      text: write({ key: `${itemId} goal ${goal.id}`, itemId, what: "Goal", text: goal.text }),
    }));
  const items = flatten([...project.manuscript, ...project.notes]).map(({ id, title, synopsis, goals }) => ({
    id,
    title: write({ key: `${id} title`, itemId: id, what: "Title", text: title }),
    synopsis: write({ key: `${id} synopsis`, itemId: id, what: "Synopsis", text: synopsis }),
    goals: goalsOf(goals, id),
  }));
  const entries = project.bibleEntries.map((entry) => {
    const own = (key: string, text: string) =>
      write({ key: `${entry.id} ${key}`, itemId: null, what: `Bible: ${entry.name}`, text });
    const facts = entry.facts.map((fact) => ({ ...fact, text: own(`fact ${fact.id}`, fact.text) }));
    return { ...entry, notes: own("notes", entry.notes), facts };
  });
  return { items, entries, goals: goalsOf(project.goals, null) };
}

export function changesFor(renaming: Renaming, forms: Map<string, string>): Change[] {
  const { project, scenes, cast, member, mentions } = renaming;
  const binned = new Set(flatten(project.bin).map(({ id }) => id));
  const writings = scenes
    .filter(({ id }) => !binned.has(id))
    .map(({ id, prose }): Writing => ({ key: id, itemId: id, what: null, text: plainText(prose) }));
  overDetails(renaming, (writing) => (writings.push(writing), writing.text));

  const others = cast.filter(({ id }) => id !== member.id).flatMap(namesOf);
  const search = searchFor(forms, others);
  const words = new Set(writings.flatMap(({ text }) => text.match(/\p{L}+/gu) ?? []));
  const isShared = (form: string) => words.has(form.toLowerCase()) || others.includes(form);
  return writings.flatMap((writing) => {
    const here = mentions.filter(({ sceneId, form }) => sceneId === writing.key && form !== "pronoun");
    // Outside the book's prose the reader has no say, and a name is far likelier than its namesake.
    const isRead = (found: Occurrence) =>
      writing.what !== null || here.some(({ start, end }) => start < found.end && found.start < end);
    return search(writing.text).map((found) => ({
      ...found,
      writing,
      isDoubtful: isShared(found.form) && !isRead(found),
    }));
  });
}

function replaced(text: string, changes: Occurrence[] = []): string {
  const pieces = changes.map(({ start, replacement }, at) => text.slice(changes[at - 1]?.end, start) + replacement);
  return pieces.join("") + text.slice(changes.at(-1)?.end);
}

/** A key may hold the words of a name. The old key is kept too, for the sentences in which the old name stays. */
function renamingKeys(forms: Map<string, string>): (key: string) => string[] {
  const search = searchFor(
    new Map([...forms].flatMap((pair) => [pair, pair.map((form) => form.toLowerCase()) as typeof pair])),
    [],
  );
  return (key) => [...new Set([key, replaced(key, search(key))])];
}

/**
 * The scenes and details after the changes that are taken. Pins, viewpoints and what is set aside follow the name.
 * @param left The changes that the writer has left out. Their forms stay as names of the member.
 */
export function afterRenaming(
  renaming: Renaming,
  name: string,
  forms: Map<string, string>,
  taken: Change[],
  left: Change[],
) {
  const { project, member } = renaming;
  const byKey = new Map<string, Change[]>();
  for (const change of taken) if (!byKey.get(change.writing.key)?.push(change)) byKey.set(change.writing.key, [change]);
  const isOld = (used?: string | null) => namesOf(member).includes(used ?? "");
  const repinned = (prose: Scene["prose"]) =>
    prose.map((block) => ({ ...block, runs: block.runs.map((run) => (isOld(run.pin) ? { ...run, pin: name } : run)) }));
  const scenes = renaming.scenes.flatMap((scene) => {
    const prose = repinned(replaceSpans(scene.prose, byKey.get(scene.id) ?? []));
    const drafts = scene.drafts.map((draft) => ({ ...draft, prose: repinned(draft.prose) }));
    const isChanged = JSON.stringify([prose, drafts]) !== JSON.stringify([scene.prose, scene.drafts]);
    return isChanged ? [{ ...scene, prose, drafts }] : [];
  });

  const written = overDetails(renaming, ({ key, text }) => replaced(text, byKey.get(key)));
  const items: NonNullable<Details["items"]> = Object.fromEntries(written.items.map(({ id, ...texts }) => [id, texts]));
  for (const { id, telling } of flatten([...project.manuscript, ...project.bin])) {
    if (!isOld(telling.viewpoint?.character)) continue;
    items[id] = { ...items[id], telling: { ...telling, viewpoint: { ...telling.viewpoint, character: name } } };
  }
  const rekeyed = renamingKeys(forms);
  for (const entry of written.entries) entry.struck = entry.struck.flatMap(rekeyed);
  const own = written.entries.find(({ id }) => id === member.entryId) ?? entryFor(member);
  const inUse = [
    ...taken.map(({ form }) => forms.get(form)!),
    ...left.filter((one) => !one.isDoubtful).map(({ form }) => form),
  ];
  const entry = checked({
    ...own,
    name,
    aliases: [...own.aliases.map((alias) => forms.get(alias) ?? alias), ...inUse],
  });
  const { entries } = putting(...written.entries, entry);
  const setAside = refiled(project.setAside, member.name, name).flatMap((one) =>
    rekeyed(one.key).map((key) => ({ ...one, key })),
  );
  return { scenes, entry, details: { items, project: { goals: written.goals, entries, setAside } } satisfies Details };
}

/** The details as they were, for those that `details` changes. */
export function detailsBefore(project: Project, details: Details): Details {
  const entries = Object.keys(details.project?.entries ?? {}).map(
    (id) => [id, project.bibleEntries.find((entry) => entry.id === id) ?? null] as const,
  );
  const items = flatten([...project.manuscript, ...project.notes, ...project.bin]).map(
    ({ id, title, synopsis, goals, telling }) => [id, { title, synopsis, goals, telling }] as const,
  );
  const { goals, setAside } = project;
  return { project: { goals, setAside, entries: Object.fromEntries(entries) }, items: Object.fromEntries(items) };
}
