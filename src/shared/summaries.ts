/** Synopses that Throughline drafts. They are kept apart from the writer's own. */
import { z } from "zod";

export const Summary = z.object({
  text: z.string(),
  /** The `versionOf` the text that it sums up. */
  version: z.string(),
  /** It is key sentences of that text, word for word. */
  isExtract: z.boolean().default(false),
});
export type Summary = z.output<typeof Summary>;

/** Stands for a scene's plain text: its length and its FNV-1a hash. Summaries are stored with it, so it must not change. */
export function versionOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let place = 0; place < text.length; place++) hash = Math.imul(hash ^ text.charCodeAt(place), 0x01000193);
  return `${text.length.toString(36)}-${(hash >>> 0).toString(36)}`;
}

/** Stands for a chapter's text, given its scenes' versions in order. A scene alone keeps its own. */
export const versionOfAll = (versions: string[]) => (versions.length === 1 ? versions[0]! : versionOf(versions.join()));

/** What a writer model is told of a scene: the writer's own synopsis, or else a generated one that is up to date. */
export function synopsisOf({ synopsis, summary }: { synopsis?: string; summary?: Summary | null }, text: string) {
  if (synopsis?.trim()) return synopsis;
  return summary && summary.version === versionOf(text) ? summary.text : undefined;
}
