import type { DraftSentence } from "../../../shared/story";

/** How much of the story the prompt holds, and the stride by which its start moves, in characters. */
const PROMPT = { most: 1400, stride: 400 };

/** The sentences that the model is shown. The start moves rarely, so that the cached prefix stays good. */
export function visible(story: readonly DraftSentence[]): DraftSentence[] {
  let length = 0;
  const starts = story.map(({ text }) => (length += text.length + 1) - text.length - 1);
  const from = Math.ceil((length - PROMPT.most) / PROMPT.stride) * PROMPT.stride;
  const shown = story.filter((_, index) => starts[index]! >= from || index === story.length - 1);
  return shown.map((sentence) => ({ ...sentence, text: sentence.text.replace(/\s+/g, " ").slice(-PROMPT.most) }));
}

/** What goes before a sentence. */
export const gapBefore = ({ startsParagraph }: DraftSentence) => (startsParagraph ? "\n" : " ");
