/** Which of a copy's comments are new. An editor may write "Cut?" ten times, so each known one accounts for one. */
import { createHash } from "node:crypto";
import { gist } from "../../../shared/chapter-names";
import { groupBy } from "../../../shared/lists";
import type { Manuscript, Passage } from "../../../shared/manuscript";
import type { Comment } from "../../../shared/project";
import type { Prose, Run } from "../../../shared/prose";
import { textOfRuns, tidy } from "../../../shared/runs";

type Commented = { prose: Prose; comments: Comment[] };

/** A comment, with what it says, the words that it is on and the paragraph that they start in. */
interface Seen {
  comment: Comment;
  marks: [text: string, words: string, paragraph: string];
}

function seenIn({ prose, comments }: Commented): Seen[] {
  const anchors = new Map<string, { words: string; paragraph: string }>();
  for (const { runs } of prose) {
    for (const { text, comments: ids = [] } of runs) {
      for (const id of ids) {
        const anchor = anchors.get(id) ?? { words: "", paragraph: gist(textOfRuns(runs)) };
        anchors.set(id, { ...anchor, words: anchor.words + gist(text) });
      }
    }
  }
  return comments.map((comment) => {
    const { words = "", paragraph = "" } = anchors.get(comment.id) ?? {};
    return { comment, marks: [comment.text.replace(/\s+/g, " ").trim(), words, paragraph] };
  });
}

/** Those that no known comment accounts for. The closest likenesses are paired off first. */
function unaccounted(found: Seen[], known: Seen[]): Seen[] {
  for (const length of [3, 2, 1]) {
    const keyOf = ({ marks }: Seen) => JSON.stringify(marks.slice(0, length));
    const pools = groupBy(known, keyOf);
    found = found.filter((each) => !pools.get(keyOf(each))?.pop());
    known = [...pools.values()].flat();
  }
  return found;
}

/**
 * The copy with only its new comments. Each gets an id from what it says and where, so one that has been taken before
 * is known again.
 */
export function withNewComments(copy: Manuscript, sent: Commented[], now: Commented[]): Manuscript {
  const prose = copy.sections.flatMap(({ scenes }) => scenes.flatMap(({ prose }) => prose));
  const taken = new Set(now.flatMap(({ comments }) => comments.map(({ id }) => id)));
  const all = seenIn({ prose, comments: copy.comments });
  const ids = new Map<string, string>();
  const alike = groupBy(all, ({ comment, marks }) => JSON.stringify([comment.author, comment.created, marks]));
  for (const [key, group] of alike) {
    for (const [at, { comment }] of group.entries()) {
      ids.set(comment.id, createHash("sha256").update(`${at} ${key}`).digest("hex").slice(0, 12));
    }
  }
  const wasTaken = new Set([...ids.values()].filter((id) => taken.has(id)));
  const fresh = unaccounted(
    all.filter(({ comment }) => !wasTaken.has(ids.get(comment.id)!)),
    sent.flatMap(seenIn).filter(({ comment }) => !wasTaken.has(comment.id)),
  );
  const freshIds = new Map(fresh.map(({ comment }) => [comment.id, ids.get(comment.id)!]));

  const renamed = (old: string[] = []) => old.flatMap((id) => freshIds.get(id) ?? []);
  const inRun = (run: Run): Run => ({ ...run, comments: renamed(run.comments) });
  const inPassage = (passage: Passage): Passage => ({
    ...passage,
    comments: renamed(passage.comments),
    prose: passage.prose.map((block) => ({ ...block, runs: tidy(block.runs.map(inRun)) })),
  });
  return {
    ...copy,
    sections: copy.sections.map((section) => ({ ...section, scenes: section.scenes.map(inPassage) })),
    comments: fresh.map(({ comment }) => ({ ...comment, id: freshIds.get(comment.id)! })),
  };
}
