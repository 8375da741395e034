/**
 * A server reads whatever looks like one of its model's control tokens as that token, even in a user's message. They
 * differ by model, but each has a bracket with no space after it: <|im_end|>, </s>, [INST], ]~b]. An invisible
 * character there keeps it text.
 */
const WORD_JOINER = "\u2060";

export const defused = (text: string) => text.replace(/[<[](?=\S)|\](?=~)/g, `$&${WORD_JOINER}`);

/** A model may copy the joiners into its answer. */
export const withoutJoiners = (text: string) => text.replaceAll(WORD_JOINER, "");
