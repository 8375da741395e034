/** The ways back from bulk changes, kept as edits, so that each still fits after more has been written. */
import { applyEdits, Collision, type TextEdit, editsBetween, flatOffset, fromFlat } from "../../shared/mapping";
import { isSame, mapEdits, merge, toFlat } from "../../shared/mapping";
import type { SceneContent } from "../../shared/project";
import { plainText } from "../../shared/prose";
import { textOfRuns } from "../../shared/runs";
import type { Manifest } from "./format";

const MOST_KEPT = 50;

type Margins = Omit<SceneContent, "prose">;

/** The way back for the words of one scene, wherever a split or a merge has since put them. */
interface Patch {
  sceneId: string;
  /** The flat text that the edits count. */
  text: string;
  /** Null once they are known not to fit. */
  edits: TextEdit[] | null;
  margins: { before: Margins; after: Margins };
}

export interface Undo {
  patches: Patch[];
  details: { before: Manifest; after: Manifest };
}

const flatText = ({ prose }: SceneContent) => textOfRuns(toFlat(prose));
const marginsOf = ({ comments, drafts }: SceneContent): Margins => ({ comments, drafts });

/** Most changes are never undone, so the edits are worked out when they are first wanted. */
export function patchOf(sceneId: string, before: SceneContent, after: SceneContent): Patch {
  let edits: TextEdit[] | undefined;
  return {
    sceneId,
    get text() {
      return flatText(after);
    },
    get edits() {
      return (edits ??= editsBetween(toFlat(after.prose), toFlat(before.prose)));
    },
    margins: { before: marginsOf(before), after: marginsOf(after) },
  };
}

/** The scenes that an undo changes, as it leaves them. Throws a `Collision` if any part of it no longer fits. */
export function undone({ patches }: Undo, book: Map<string, SceneContent>): Map<string, SceneContent> {
  const changed = new Map<string, SceneContent>();
  for (const sceneId of new Set(patches.map((patch) => patch.sceneId))) {
    const content = book.get(sceneId);
    if (!content) continue;
    const own = patches.filter((patch) => patch.sceneId === sceneId);
    const edits = own.flatMap((patch) => {
      const mapped = patch.edits && mapEdits(patch.edits, patch.text, flatText(content), isGoneFrom(book));
      if (!mapped) throw new Collision();
      return mapped;
    });
    edits.sort((a, b) => a.start - b.start);
    if (edits.some(({ start }, at) => start < (edits[at - 1]?.end ?? 0))) throw new Collision();
    const margins = own.reduce((now, { margins }) => merge(margins.after, now, margins.before), marginsOf(content));
    const next = { prose: fromFlat(applyEdits(toFlat(content.prose), edits)), ...margins };
    if (!isSame(next, content)) changed.set(sceneId, next);
  }
  return changed;
}

/** Words that were cut here and pasted elsewhere are not gone, and would keep the change. */
const isGoneFrom = (book: Map<string, SceneContent>) => (stretch: string) => {
  const lines = stretch.split(/[\n\p{Cs}]/u).flatMap((line) => line.trim() || []);
  return ![...book.values()].some(({ prose }) => lines.every((line) => plainText(prose).includes(line)));
};

/** By the snapshot that was taken before each change. They last as long as the project is open. */
export class Undos {
  private readonly undos = new Map<string, Undo>();

  /** @param book Every scene as it now is. */
  constructor(private readonly book: () => Map<string, SceneContent>) {}

  get(snapshot: string): Undo | undefined {
    return this.undos.get(snapshot);
  }

  add(snapshot: string, undo: Undo): void {
    this.undos.set(snapshot, undo);
    for (const old of [...this.undos.keys()].slice(0, -MOST_KEPT)) this.undos.delete(old);
  }

  delete(snapshot: string): void {
    this.undos.delete(snapshot);
  }

  followSplit(id: string, whole: SceneContent, addedId: string, [head, tail]: [SceneContent, SceneContent]): void {
    const headEnd = flatText(head).length;
    const tailStart = flatText(whole).length - flatText(tail).length;
    const isInTail = ({ start }: TextEdit) => start >= tailStart + flatOffset(0);
    this.follow(id, whole, (patch) => {
      const first = patch.edits?.filter((edit) => !isInTail(edit));
      const second = patch.edits?.filter(isInTail);
      return [
        { ...patch, text: flatText(head), edits: first?.every(({ end }) => end <= headEnd) ? first : null },
        { ...patch, sceneId: addedId, text: flatText(tail), edits: shifted(second, -tailStart) },
      ];
    });
  }

  followMerge(id: string, first: SceneContent, nextId: string, second: SceneContent, whole: SceneContent): void {
    const text = flatText(whole);
    const shift = text.length - flatText(second).length;
    this.follow(id, first, (patch) => [{ ...patch, text }]);
    this.follow(nextId, second, (patch) => [{ ...patch, sceneId: id, text, edits: shifted(patch.edits, shift) }]);
  }

  /** Brings each patch of a scene up to its content, and then moves it. */
  private follow(sceneId: string, content: SceneContent, move: (patch: Patch) => Patch[]): void {
    for (const undo of this.undos.values()) {
      undo.patches = undo.patches.flatMap((patch) => {
        if (patch.sceneId !== sceneId) return [patch];
        const edits = patch.edits && mapEdits(patch.edits, patch.text, flatText(content), isGoneFrom(this.book()));
        return move({ ...patch, edits }).filter(hasWork);
      });
    }
  }
}

const hasWork = ({ edits, margins }: Patch) => edits?.length !== 0 || !isSame(margins.before, margins.after);

const shifted = (edits: TextEdit[] | null | undefined, by: number) =>
  edits?.map((edit) => ({ ...edit, start: edit.start + by, end: edit.end + by })) ?? null;
