import { at } from "../../../../shared/lists";
import type { Thread } from "../../../../shared/continuity";
import { type Book, type BookSentence, evidenceOf, type Member, type Scene } from "../../book";

export type OpenThread = Omit<Thread, "setAside"> & { line: BookSentence };

/** Something that seems to be left open, before the judge has seen it. */
export interface Candidate {
  kind: Thread["kind"];
  /** Unique among those of its kind about one member. */
  key: string;
  about: Member;
  message: string;
  scene: Scene;
  sentence: number;
  /** The book makes enough of it for a reader to miss it. */
  isFelt: boolean;
  /** What its own passage must bear out. */
  opens?: string;
  /** What no later passage about `matter` may bear out. */
  closes: string[];
  matter: Member;
}

/** In a story of no more sentences than this, a reader has everything in mind. */
const SHORT = 400;

export const isShort = (book: Book) => book.length <= SHORT;

export function threadOf({ kind, key, about, message, scene, sentence }: Candidate): OpenThread {
  const line = { scene, sentence: at(scene.sentences, sentence) };
  return {
    kind,
    key: `${kind}|${key}`,
    about: { id: about.id, name: about.name },
    message,
    evidence: evidenceOf(line),
    line,
  };
}

export const numberAt = ({ scene, sentence }: { scene: Scene; sentence: number }) => scene.first + sentence;
