/** What the next sentence should do: make a fact true, lead up to one by way of a concept, or simply go on. */
export type Steer = Aim & {
  /** "plainly" asks for the fact and nothing more. */
  manner?: "short" | "long" | "speech" | "plainly";
  /** In the writer's own words: "make it tense". */
  instruction?: string;
};

type Aim = { kind: "now"; fact: string } | { kind: "soon"; fact: string; concept?: string } | { kind: "free" };

/** The lengths, in words, that "short" and "long" stand for. */
export const LENGTHS = { short: 8, long: 16 };

/** A steer in the words that the adapter was trained on. */
export function wordsOf(steer: Steer): string {
  const aim = "fact" in steer ? `${steer.kind}: ${steer.fact}` : "go on";
  const through = steer.kind === "soon" && steer.concept && `first ${steer.concept}`;
  return [aim, through, steer.manner, steer.instruction].filter(Boolean).join("; ");
}

/** What the writer has said about the story, as it stands before it. */
export const headingOf = (note: string) => `About this story: ${note}\n\n`;
