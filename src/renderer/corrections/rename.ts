/** A new name carried through everything that the writer has written. */
import type { CastMention } from "../../shared/bible";
import type { Details, Rewritten } from "../../shared/calls/projects";
import { Problem } from "../../shared/problem";
import { bookScenes, flatten, type Project, type Scene } from "../../shared/project";
import { replaceSpans } from "../../shared/runs";
import { goesBy, type Member, namesOf } from "../reader/cast";
import { type Doubt, doubtsAbout } from "./doubts";
import { checked, entryFor, putting, refiled } from "./edits";
import { type Occurrence, searchFor } from "./names";
import { alternativeKey, commentKey, overDetails, type Writing, writingsOf } from "./writings";

export interface Renaming {
  project: Project;
  /** Every scene and note, with those in the bin. */
  scenes: Scene[];
  cast: Member[];
  member: Member;
  mentions: CastMention[];
  /** Those of the words in and around the name that the language has, in lower case. */
  known: ReadonlySet<string>;
}

export interface Change extends Occurrence {
  writing: Writing;
  doubt: Doubt | null;
}

export function changesFor(renaming: Renaming, forms: Map<string, string>): Change[] {
  const { project, scenes, cast, member, mentions, known } = renaming;
  const others = cast.filter(({ id }) => id !== member.id);
  const search = searchFor(forms, others.flatMap(namesOf));
  const doubtAt = doubtsAbout(member, others, known);
  const read = new Map(bookScenes(project.manuscript).map(({ id }) => [id, [] as CastMention[]]));
  for (const mention of mentions) if (mention.form !== "pronoun") read.get(mention.sceneId)?.push(mention);
  return writingsOf(project, scenes).flatMap((writing) =>
    search(writing.text).map((found) => {
      const here = read.get(writing.key);
      const mention = here && (here.find(({ start, end }) => start < found.end && found.start < end) ?? null);
      return { ...found, writing, doubt: doubtAt(writing.text, found, mention) };
    }),
  );
}

/** Refuses a name, or a form of it in the changes that are taken, by which someone else already goes. */
export function refuseAnothersName(
  { cast, member }: Renaming,
  name: string,
  forms: Map<string, string>,
  taken: Change[],
): void {
  const others = cast.filter(({ id }) => id !== member.id);
  const owner = name === member.name ? undefined : others.find((other) => goesBy(other, name));
  if (owner) throw new Problem(`“${name}” is already a name of ${owner.name}: choose another, or merge the two.`);
  for (const form of new Set(taken.map((change) => change.form))) {
    const next = forms.get(form)!;
    const bearer = others.find((other) => namesOf(other).includes(next));
    if (bearer)
      throw new Problem(
        `“${next}” is already a name of ${bearer.name}: choose another, or change what “${form}” becomes.`,
      );
  }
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
  const renamedProse = (key: string, prose: Scene["prose"]) => repinned(replaceSpans(prose, byKey.get(key) ?? []));
  const scenes = renaming.scenes.flatMap((scene): Rewritten[] => {
    const base = { prose: scene.prose, comments: scene.comments, drafts: scene.drafts };
    const content = {
      prose: renamedProse(scene.id, scene.prose),
      comments: scene.comments.map((one) => ({ ...one, text: replaced(one.text, byKey.get(commentKey(scene, one))) })),
      drafts: scene.drafts.map((draft) => ({
        ...draft,
        name: replaced(draft.name, byKey.get(`${alternativeKey(scene, draft)} name`)),
        prose: renamedProse(alternativeKey(scene, draft), draft.prose),
      })),
    };
    return JSON.stringify(content) === JSON.stringify(base)
      ? []
      : [{ id: scene.id, version: scene.version, base, content }];
  });

  const written = overDetails(project, ({ key, text }) => replaced(text, byKey.get(key)));
  const items: NonNullable<Details["items"]> = Object.fromEntries(written.items.map(({ id, ...texts }) => [id, texts]));
  const knower = (who: string) => (isOld(who) ? name : who);
  const threads = written.threads.map((thread) => ({ ...thread, knownBy: thread.knownBy.map(knower) }));
  for (const { id, telling, marks: old } of flatten([...project.manuscript, ...project.bin])) {
    const marks = (items[id]?.marks ?? old).map((one) => ("who" in one ? { ...one, who: knower(one.who) } : one));
    if (marks.length > 0) items[id] = { ...items[id], marks };
    if (!isOld(telling.viewpoint?.character)) continue;
    const viewpoint = { ...telling.viewpoint, character: name };
    items[id] = { ...items[id], telling: { ...telling, ...items[id]?.telling, viewpoint } };
  }
  const rekeyed = renamingKeys(forms);
  for (const entry of written.entries) entry.struck = entry.struck.flatMap(rekeyed);
  const own = written.entries.find(({ id }) => id === member.entryId) ?? entryFor(member);
  const inUse = [
    ...taken.map(({ form }) => forms.get(form)!),
    ...left.filter((one) => !one.doubt).map(({ form }) => form),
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
  return {
    scenes,
    entry,
    details: { items, project: { goals: written.goals, entries, setAside, threads } } satisfies Details,
  };
}
