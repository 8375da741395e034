/** From a manuscript that was read to a project. */
import type { ImportPreview } from "../../../shared/exchange";
import { sum } from "../../../shared/lists";
import type { Manuscript, Passage, Section } from "../../../shared/manuscript";
import type { Comment, NewItem, NewProject } from "../../../shared/project";
import { plainText, type Prose } from "../../../shared/prose";
import { countWords } from "../../../shared/words";
import type { Imported } from "../read";

export const wordsOf = (prose: Prose) => countWords(plainText(prose));

/** The ids of the comments that are anchored in some prose. */
export const anchorsIn = (prose: Prose) =>
  new Set(prose.flatMap(({ runs }) => runs.flatMap((run) => run.comments ?? [])));

/** The story's scenes, in reading order. */
export function scenesOf({ sections }: Manuscript): Passage[] {
  return sections.flatMap(({ kind, scenes }) => (kind === "note" ? [] : scenes.filter(({ leftOut }) => !leftOut)));
}

/** A scene's first words. */
export function openingOf(prose: Prose, words: number): string {
  const start = plainText(prose.slice(0, 1))
    .slice(0, words * 12)
    .split(/\s+/);
  const opening = start.slice(0, words).join(" ");
  return start.length > words ? opening.replace(/[,;:.]?$/, "…") : opening;
}

export function previewOf({ manuscript, sourceWords, leftOut, omissions }: Imported): ImportPreview {
  const { title, author, comments } = manuscript;
  const sections = manuscript.sections.map(({ kind, title, headed, scenes }) => ({
    kind,
    title,
    headed,
    scenes: scenes.length,
    words: sum(scenes.map(({ prose, leftOut }) => (leftOut ? 0 : wordsOf(prose)))),
    opening: openingOf(scenes[0]?.prose ?? [], 16),
  }));
  const words = sum(sections.map(({ kind, words }) => (kind === "note" ? 0 : words)));
  return { title, author, words, sourceWords, sections, comments: comments.length, leftOut, omissions };
}

/** Makes chapters of the notes at some places. */
export function withChapters(sections: Section[], places: number[]): Section[] {
  return sections.map((section, place) =>
    section.headed && places.includes(place) ? { ...section, kind: "chapter", headed: undefined } : section,
  );
}

/** Turns the headings at some places back into text, which runs on from the chapter before. */
export function withoutHeadings(sections: Section[], places: number[]): Section[] {
  const kept: Section[] = [];
  let story: Section | undefined;
  for (const [place, section] of structuredClone(sections).entries()) {
    if (section.kind === "note" || !section.title || !places.includes(place)) {
      kept.push(section);
      if (section.kind !== "note") story = section;
      continue;
    }
    if (!story) kept.push((story = { kind: "chapter", title: "", scenes: [] }));
    const [first, ...rest] = section.scenes;
    const last = story.scenes.pop();
    const prose: Prose = [
      ...(last?.prose ?? []),
      { kind: "paragraph", runs: [{ text: section.title }] },
      ...(first?.prose ?? []),
    ];
    story.scenes = [...story.scenes, { ...last, prose }, ...rest];
  }
  return kept;
}

export function adopt({ title, author, sections, comments }: Manuscript): NewProject {
  const byId = new Map(comments.map((comment) => [comment.id, comment]));
  const unplaced = new Set(comments);
  function textOf(passages: Passage[]): { prose: Prose; comments: Comment[] } {
    const prose = passages.flatMap(({ prose }) => prose);
    const ids = new Set([...anchorsIn(prose), ...passages.flatMap(({ comments = [] }) => comments)]);
    const here = [...ids].flatMap((id) => byId.get(id) ?? []);
    for (const comment of here) unplaced.delete(comment);
    return { prose, comments: here };
  }

  const [manuscript, notes, texts]: [NewItem[], NewItem[], NewItem[]] = [[], [], []];
  let shelf = manuscript;
  for (const { kind, title, synopsis, scenes } of sections) {
    if (kind === "note") {
      notes.push({ kind, title, synopsis, ...textOf(scenes) });
      continue;
    }
    const children = scenes.map((scene): NewItem => ({
      kind: "scene",
      ...scene,
      title: scene.title || openingOf(scene.prose, 5),
      ...textOf([scene]),
    }));
    texts.push(...children.slice(0, 1));
    const leftOut = scenes.length > 0 && scenes.every((scene) => scene.leftOut);
    if (kind === "part") manuscript.push({ kind, title, synopsis, children: (shelf = children) });
    else if (title) shelf.push({ kind, title, synopsis, children, leftOut });
    else for (const child of children) shelf.push(child);
  }
  // A comment that the file ties to nothing stays with the first scene.
  const [first] = [...texts, ...notes];
  if (first) first.comments = [...(first.comments ?? []), ...unplaced];
  return { title, settings: { author }, manuscript, notes };
}
