/** A request for one sentence, in words that a chat model can follow. */
import { gapBefore, visible } from "../page";
import type { Preface } from "../prompt";
import type { Request } from "../proposer";
import { LENGTHS, type Steer } from "../steer";

const ROLE =
  "You continue a novelist's story by exactly one sentence, in its own tense, person and voice. " +
  "Bring in no new names. Answer with that sentence and nothing else.";

const MANNERS: Record<NonNullable<Steer["manner"]>, string> = {
  short: `Use at most ${LENGTHS.short} words.`,
  long: `Use at least ${LENGTHS.long} words.`,
  speech: "Make it a line of dialogue.",
  plainly: "Tell that and nothing more.",
};

function aimOf(steer: Steer): string {
  if (steer.kind === "now") return `Write the next sentence. In it, this happens: ${steer.fact}.`;
  if (steer.kind !== "soon") return "Write the next sentence.";
  const way = steer.concept ? `, by way of “${steer.concept}”` : "";
  return `Write the next sentence. It leads up to this${way}, but this does not happen yet: ${steer.fact}.`;
}

/** The story comes first, so that a server can keep it cached from one request to the next. */
export function messagesFor({ story, steer, opening }: Request, { note, background }: Preface) {
  const told = visible(story).map((sentence) => gapBefore(sentence) + sentence.text);
  const wishes = [
    aimOf(steer),
    steer.manner && MANNERS[steer.manner],
    steer.instruction && `The author asks for: ${steer.instruction}.`,
    opening && /\p{L}/u.test(opening) && `Begin with exactly these words: ${opening.trim()}`,
  ];
  const parts = [
    note && `About this story: ${note}`,
    background,
    told.length > 0 ? `The story so far:\n${told.join("").trim()}` : "The story has not begun.",
    wishes.filter(Boolean).join(" "),
  ];
  // Some chat templates refuse a system message.
  return [{ role: "user", content: [ROLE, ...parts].filter(Boolean).join("\n\n") }];
}
