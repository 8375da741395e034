import type { Span } from "../../../src/shared/story";

/** A scene with some of its speakers labelled. */
export interface Passage {
  book: string;
  text: string;
  /** Whatever is quoted in each span is said by `speaker`, which is any label that tells the passage's people apart. */
  spoken: (Span & { speaker: string })[];
  /** Whom the words in a span stand for, by the same labels. */
  whoIs(span: Span, name: string): string | undefined;
}
