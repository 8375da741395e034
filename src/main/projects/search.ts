/** Find and replace across the project. A match never crosses from one paragraph to the next. */
import type { Chosen } from "../../shared/calls/projects";
import { type Found, type Match, matchAt, patternOf, type Query } from "../../shared/find";
import { hasText, type SceneContent } from "../../shared/project";
import { BLOCK_GAP, type Prose } from "../../shared/prose";
import { replacementsIn } from "../../shared/replacing";
import { replaceSpans, textOfRuns } from "../../shared/runs";
import { mapFiles } from "./disk";
import { listsOf } from "./format";
import { undoableChange } from "./rewrite";
import { textEntry } from "./scenes";
import type { Store } from "./store";

const MOST_LISTED = 2000;

/** Where each block starts in the scene's text, and the matches in it. */
function* searched(prose: Prose, pattern: RegExp) {
  let start = 0;
  for (const block of prose) {
    const text = textOfRuns(block.runs);
    yield { start, hits: [...text.matchAll(pattern)] };
    start += text.length + BLOCK_GAP.length;
  }
}

export async function find(store: Store, query: Query): Promise<Found> {
  const pattern = patternOf(query);
  const { manuscript, notes } = listsOf(store.binder);
  const entries = [...manuscript, ...notes].filter(hasText);
  const read = await mapFiles(entries, async (entry) => ({ ...entry, scene: await store.tryRead(entry.id) }));
  const found: Found = { scenes: [], total: 0 };
  for (const { id, title, scene } of read) {
    if (!scene) continue;
    const matches: Match[] = [];
    const earlier = found.total;
    for (const { start, hits } of searched(scene.content.prose, pattern)) {
      for (const { index, 0: words } of hits) {
        if (found.total++ < MOST_LISTED) matches.push(matchAt(scene.text, start + index, start + index + words.length));
      }
    }
    if (found.total > earlier)
      found.scenes.push({ id, title, version: scene.version, count: found.total - earlier, matches });
  }
  return found;
}

export async function replace(store: Store, query: Query, replacement: string, chosen: Chosen[]) {
  const pattern = patternOf(query);
  const scenes = new Map<string, SceneContent>();
  let replaced = 0;
  for (const { id, version, skip } of chosen) {
    textEntry(store, id);
    const { content, text } = await (version ? store.readVersion(id, version) : store.read(id));
    const skipped = new Set(skip);
    const matches = [...searched(content.prose, pattern)]
      .flatMap(({ start, hits }) =>
        hits.map((hit) => ({ start: start + hit.index, end: start + hit.index + hit[0].length })),
      )
      .filter(({ start }) => !skipped.has(start));
    replaced += matches.length;
    const prose = replaceSpans(content.prose, replacementsIn(text, matches, query, replacement));
    if (matches.length > 0) scenes.set(id, { ...content, prose });
  }
  return { ...(await undoableChange(store, `Before replacing “${query.text}”`, scenes)), replaced };
}
