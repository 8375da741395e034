import { Plugin } from "prosemirror-state";

/** Less than a line. The page keeps several lines free around the caret. */
const CHARACTERS_A_LOOK = 24;

/**
 * Measuring the caret against every box around it is the dearest part of a key press, so in a run of typing it is
 * done only now and then. The browser itself never lets the caret of a typed character go out of sight.
 */
export function scrollSeldom(): Plugin {
  let typedInRow = 0;
  let typedAt: number | null = null;
  let isTyping = false;
  return new Plugin({
    props: {
      handleTextInput(_view, from, to, text) {
        typedInRow = from === to && from - 1 === typedAt && text.length === 1 ? typedInRow + 1 : 0;
        typedAt = from;
        isTyping = true;
        return false;
      },
      handleScrollToSelection({ state }) {
        const isSkipped = isTyping && state.selection.head - 1 === typedAt && typedInRow % CHARACTERS_A_LOOK !== 0;
        isTyping = false;
        return isSkipped;
      },
    },
  });
}
