/** What the next paragraphs are to do, and how that is asked for. */
import type { Goal } from "../../goals";

export interface Aim {
  /** About how long they should be. A single sentence has none. */
  words?: number;
  goal?: Goal;
  /** The goal is only led up to, is to happen, or has been missed and is to happen first of all. */
  when?: "later" | "now" | "at once";
  /** The goal after it, which has to stay possible. */
  next?: Goal;
  /** They end where the text after the caret begins. */
  isBridge?: boolean;
  isOneParagraph?: boolean;
  wantsSpeech?: boolean;
  /** Anything else that is asked of them, as whole sentences. */
  wish?: string;
}

/** A goal story's own sentences are never shown to a writer. */
export const wordsOfGoal = ({ isGraph, claim, wording }: Goal) => (isGraph ? claim : wording);

/** The words that are true of any way to go on, and those that say which way. */
export function askFor({ words, goal, when, next, isBridge, isOneParagraph, wantsSpeech, wish }: Aim) {
  const length = !words ? "sentence" : isOneParagraph ? `paragraph, of about ${words} words` : `${words} words`;
  const deed = goal && wordsOfGoal(goal);
  const aims = {
    later: `It leads up to this, but stops before it happens: ${deed}`,
    now: `${words ? "Take a sentence or two to get there, and then" : "In it,"} this happens: ${deed}`,
    "at once": `In its very first sentence, this happens: ${deed}`,
  };
  const joined = (parts: (string | false | undefined)[]) => parts.filter(Boolean).join(" ");
  return {
    general: joined([
      next && `Keep this for later: ${wordsOfGoal(next)}`,
      `Write the next ${length} of the story, and nothing else.`,
      wantsSpeech && "It may have dialogue.",
    ]),
    particular: joined([
      when && aims[when],
      isBridge && "End just where the part that is written already begins.",
      wish,
    ]),
  };
}
