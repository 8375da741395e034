/** An edited copy of a book, as changes that can each be taken or left. */
import { createHash } from "node:crypto";
import type { Change } from "../../../shared/exchange";
import type { Manuscript } from "../../../shared/manuscript";
import { Problem } from "../../../shared/problem";
import type { Comment, Scene, SceneContent } from "../../../shared/project";
import { plainText, type Prose, type Run } from "../../../shared/prose";
import { tidy } from "../../../shared/runs";
import { withoutNumber } from "../chapter-names";
import { anchorsIn, openingOf, scenesOf } from "../project/adopt";
import { placeOf } from "../project/compile";
import { emphasisOf } from "../runs";
import { applyEdits, type Edit, editsBetween } from "./edits";
import { matchScenes, wordsIn } from "./match";

/** A scene of the book, with the id and the title of what holds it. */
export interface PlacedScene extends Scene {
  title: string;
  holder: { id: string; title: string };
}

/** For a new scene, `scene` is the one before it, if any. */
type Proposal = Change & { scene?: PlacedScene; edit?: Edit };

/** What taking some changes comes to. */
export interface Revision {
  rewritten: { id: string; version: string; content: SceneContent }[];
  added: { after?: PlacedScene; title: string; content: SceneContent }[];
  renamed: { id: string; title: string }[];
  cut: string[];
}

export interface EditedCopy {
  changes: Change[];
  matched: number;
  absent: number;
  /** @param taken Places in `changes`. */
  revision(taken: number[]): Revision;
}

const written = (copy: Manuscript) => scenesOf(copy).filter(({ prose }) => prose.length > 0);

/** The copy's scenes, anchored only to comments that the project does not have yet, under ids that it cannot have. */
function withNewComments(copy: Manuscript, scenes: Scene[]): { texts: Prose[]; comments: Map<string, Comment> } {
  const keyOf = ({ author, text }: Comment) => `${author} ${text}`.replace(/\s+/g, " ").trim();
  const known = new Set(scenes.flatMap(({ comments }) => comments.map(keyOf)));
  const idOf = (comment: Comment) => createHash("sha256").update(JSON.stringify(comment)).digest("hex").slice(0, 12);
  const fresh = copy.comments.filter((comment) => !known.has(keyOf(comment)));
  const ids = new Map(fresh.map((comment) => [comment.id, idOf(comment)]));
  const renamed = ({ comments: old = [], ...run }: Run): Run => {
    const comments = old.flatMap((id) => ids.get(id) ?? []);
    return comments.length > 0 ? { ...run, comments } : run;
  };
  const texts = written(copy).map(({ prose }) =>
    prose.map((block) => ({ ...block, runs: tidy(block.runs.map(renamed)) })),
  );
  return {
    texts,
    comments: new Map(fresh.map((comment) => [ids.get(comment.id)!, { ...comment, id: ids.get(comment.id)! }])),
  };
}

/** A chapter's new name. An export may have numbered it in another way, so the writer's own number stays. */
function renaming(scene: PlacedScene, heading = ""): Proposal[] {
  const { title } = scene.holder;
  const [old, name] = [withoutNumber(title), withoutNumber(heading)];
  if (!name || wordsIn(name).join() === wordsIn(old).join()) return [];
  const line = (text: string): Prose => [{ kind: "paragraph", runs: [{ text }] }];
  const after = line(old ? title.replace(old, () => name) : heading);
  return [{ kind: "heading", place: title, before: line(title), after, comments: [], scene }];
}

function revisionOf(taken: Proposal[]): Revision {
  const edited = new Map<PlacedScene, Proposal[]>();
  for (const proposal of taken) {
    if (proposal.edit) edited.set(proposal.scene!, [...(edited.get(proposal.scene!) ?? []), proposal]);
  }
  return {
    rewritten: [...edited].map(([{ id, version, prose, comments, drafts }, proposals]) => {
      const edits = proposals.map(({ edit }) => edit!);
      const all = new Set([...comments, ...proposals.flatMap(({ comments }) => comments)]);
      return { id, version, content: { prose: applyEdits(prose, edits), comments: [...all], drafts } };
    }),
    added: taken
      .filter(({ kind }) => kind === "new-scene")
      .map(({ scene, after, comments }) => ({
        after: scene,
        title: openingOf(after, 5),
        content: { prose: after, comments, drafts: [] },
      })),
    renamed: taken
      .filter(({ kind }) => kind === "heading")
      .map(({ scene, after }) => ({ id: scene!.holder.id, title: plainText(after) })),
    cut: taken.filter(({ kind }) => kind === "cut-scene").map(({ scene }) => scene!.id),
  };
}

export function compareCopy(scenes: PlacedScene[], copy: Manuscript): EditedCopy {
  const { texts, comments } = withNewComments(copy, scenes);
  const matching = matchScenes(
    scenes.map(({ prose }) => prose),
    texts,
  );
  if (matching.texts.size === 0) {
    throw new Problem("No scene in this file matches this project, so import it as a new project instead.", "no-match");
  }
  const withEmphasis = texts.some((prose) => prose.some(({ runs }) => runs.some(emphasisOf)));
  const commentsIn = (prose: Prose) => [...anchorsIn(prose)].flatMap((id) => comments.get(id) ?? []);
  // A copy of some chapters says nothing about the others.
  const present = new Set([...matching.texts.keys()].map((place) => scenes[place]!.holder.id));
  const addedAfter = (place: number) =>
    matching.added
      .filter(({ after }) => after === place)
      .map(({ prose }): Proposal => {
        const scene = scenes[place];
        const where = scene ? `After ${placeOf(scene.holder.title, scene.title)}` : "At the start";
        return { kind: "new-scene", place: where, before: [], after: prose, comments: commentsIn(prose), scene };
      });

  const chapters = new Map(
    copy.sections.flatMap(({ kind, title, scenes }) => (kind === "chapter" ? [[scenes[0], title]] : [])),
  );
  const headings = new Map(
    written(copy).flatMap((passage, at) =>
      chapters.has(passage) ? [[matching.openers[at], chapters.get(passage)]] : [],
    ),
  );

  let absent = 0;
  const proposals = scenes.flatMap((scene, index): Proposal[] => {
    const [text, place] = [matching.texts.get(index), placeOf(scene.holder.title, scene.title)];
    if (!text) {
      if (scene.prose.every(({ runs }) => runs.length === 0)) return [];
      if (present.has(scene.holder.id))
        return [{ kind: "cut-scene", place, before: scene.prose, after: [], comments: [], scene }];
      absent++;
      return [];
    }
    const edits = editsBetween(scene.prose, text, withEmphasis).map((edit): Proposal => {
      const before = scene.prose.slice(edit.start, edit.end);
      return { kind: "edit", place, before, after: edit.blocks, comments: commentsIn(edit.blocks), scene, edit };
    });
    const opensChapter = scene.holder.id !== "manuscript" && scene.holder.id !== scenes[index - 1]?.holder.id;
    return [...(opensChapter ? renaming(scene, headings.get(index)) : []), ...edits, ...addedAfter(index)];
  });
  const all = [...addedAfter(-1), ...proposals];

  return {
    changes: all.map(({ kind, place, before, after, comments }) => ({ kind, place, before, after, comments })),
    matched: matching.texts.size,
    absent,
    revision(taken) {
      const places = new Set(taken);
      return revisionOf(all.filter((_, place) => places.has(place)));
    },
  };
}
