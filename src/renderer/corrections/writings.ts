/** Every text of a project in which a name may stand. */
import { flatten, type Goal, type Project, type Scene } from "../../shared/project";
import { plainText } from "../../shared/prose";

/** One piece of writing: a scene's prose, a title, a goal. */
export interface Writing {
  key: string;
  /** The item that it belongs to, if any. */
  itemId: string | null;
  what: string | null;
  text: string;
}

/** The details, with `write` over each text in them. Only an item or an entry that it changes is given. */
export function overDetails(project: Project, write: (writing: Writing) => string) {
  const goalsOf = (goals: Goal[], itemId: string | null) =>
    goals.map((goal) => ({
      ...goal,
      text: write({ key: `${itemId} goal ${goal.id}`, itemId, what: "Goal", text: goal.text }),
    }));
  const items = flatten([...project.manuscript, ...project.notes]).map(
    ({ id, title, synopsis, goals, marks, telling }) => ({
      id,
      title: write({ key: `${id} title`, itemId: id, what: "Title", text: title }),
      synopsis: write({ key: `${id} synopsis`, itemId: id, what: "Synopsis", text: synopsis }),
      telling: {
        ...telling,
        ...(telling.when && { when: write({ key: `${id} when`, itemId: id, what: "When", text: telling.when }) }),
        ...(telling.where && { where: write({ key: `${id} where`, itemId: id, what: "Where", text: telling.where }) }),
      },
      goals: goalsOf(goals, id),
      marks: marks.map((mark) =>
        mark.kind === "clue"
          ? { ...mark, note: write({ key: `${id} clue ${mark.id}`, itemId: id, what: "Clue", text: mark.note }) }
          : mark,
      ),
    }),
  );
  const entries = project.bibleEntries.map((entry) => {
    const own = (key: string, text: string) =>
      write({ key: `${entry.id} ${key}`, itemId: null, what: `Bible: ${entry.name}`, text });
    const facts = entry.facts.map((fact) => ({ ...fact, text: own(`fact ${fact.id}`, fact.text) }));
    return { ...entry, notes: own("notes", entry.notes), facts };
  });
  const threads = project.threads.map((thread) => {
    const own = (key: "name" | "note") =>
      write({ key: `${thread.id} ${key}`, itemId: null, what: `Thread: ${thread.name}`, text: thread[key] });
    return { ...thread, name: own("name"), note: own("note") };
  });
  return { items, entries, threads, goals: goalsOf(project.goals, null) };
}

export const commentKey = (scene: Scene, { id }: { id: string }) => `${scene.id} comment ${id}`;
export const alternativeKey = (scene: Scene, { id }: { id: string }) => `${scene.id} alternative ${id}`;

/** All that the writer has written, outside the bin. */
export function writingsOf(project: Project, scenes: Scene[]): Writing[] {
  const binned = new Set(flatten(project.bin).map(({ id }) => id));
  const writings = scenes
    .filter(({ id }) => !binned.has(id))
    .flatMap((scene) => {
      const writing = (key: string, what: string | null, text: string): Writing => ({
        key,
        itemId: scene.id,
        what,
        text,
      });
      return [
        writing(scene.id, null, plainText(scene.prose)),
        ...scene.comments.map((comment) => writing(commentKey(scene, comment), "Comment", comment.text)),
        ...scene.drafts.flatMap((draft) => [
          writing(`${alternativeKey(scene, draft)} name`, "An alternative’s name", draft.name),
          writing(alternativeKey(scene, draft), `Alternative: ${draft.name}`, plainText(draft.prose)),
        ]),
      ];
    });
  overDetails(project, (writing) => (writings.push(writing), writing.text));
  return writings;
}
