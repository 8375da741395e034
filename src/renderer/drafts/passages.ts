/** The passages that wait with a scene. They are saved with it, so they outlast the window. */
import { z } from "zod";
import type { DraftSentence, Weighed } from "../../shared/story";
import type { SceneDocument } from "../project";
import { Anchor } from "./anchor";

const Candidate = z.looseObject({
  text: z.string(),
  beliefs: z.array(z.string()),
  meets: z.array(z.string()),
  nearness: z.number(),
  faults: z.array(z.string()),
});

const Sentence: z.ZodType<DraftSentence> = z.looseObject({
  text: z.string(),
  startsParagraph: z.boolean(),
  meets: z.array(z.string()).optional(),
  continues: z.boolean().optional(),
  // A sentence is worth keeping without its reasons.
  why: z
    .array(z.custom<Weighed>((value) => Candidate.safeParse(value).success))
    .optional()
    .catch(undefined),
});

/** What has been drafted for a scene, and is no part of it yet. */
const Passage = z.object({
  id: z.string(),
  /** It is shared by all the tries at one request, which are taken or discarded together. */
  series: z.string(),
  anchor: Anchor,
  /** It leads into the text after its place. */
  isBridge: z.boolean(),
  /** Its pace. */
  words: z.number().optional(),
  /** `isForbidden` is for what must not happen. */
  goals: z.array(
    z.looseObject({
      id: z.string(),
      text: z.string(),
      sceneId: z.string().nullable(),
      met: z.boolean(),
      isForbidden: z.boolean(),
    }),
  ),
  sentences: z.array(Sentence),
});
export type Passage = z.output<typeof Passage>;

/** The passages in what a scene has stored, oldest first. A damaged one does not take the others with it. */
export const passagesIn = (stored: unknown): Passage[] =>
  Array.isArray(stored) ? stored.flatMap((one) => Passage.safeParse(one).data ?? []) : [];

const passagesOf = (document: SceneDocument) => passagesIn(document.store.getState().waiting.draft);

/** Adds passages, each in place of any with its id. */
export function keepPassages(document: SceneDocument, ...passages: Passage[]): void {
  const byId = new Map([...passagesOf(document), ...passages].map((passage) => [passage.id, passage]));
  document.keepWaiting({ draft: [...byId.values()] });
}

/** Returns those that it takes out. */
export function removePassages(document: SceneDocument, goes: (passage: Passage) => boolean): Passage[] {
  const all = passagesOf(document);
  const left = all.filter((passage) => !goes(passage));
  document.keepWaiting({ draft: left.length > 0 ? left : undefined });
  return all.filter(goes);
}

/** Each paragraph's sentences as one, so that a speech of several goes into the page whole. */
export function byParagraph(sentences: DraftSentence[]): DraftSentence[] {
  const paragraphs: DraftSentence[] = [];
  for (const sentence of sentences) {
    const last = paragraphs.at(-1);
    if (last && !sentence.startsParagraph) last.text += (sentence.continues ? "" : " ") + sentence.text;
    else paragraphs.push({ ...sentence });
  }
  return paragraphs;
}
