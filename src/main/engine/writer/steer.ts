/** What the next sentence should do: make a fact true, lead up to one by way of a concept, or simply go on. */
export type Steer = { kind: "now"; fact: string } | { kind: "soon"; fact: string; concept?: string } | { kind: "free" };

/** A steer in the words that the adapter was trained on. */
export function wordsOf(steer: Steer): string {
  if (steer.kind === "free") return "go on";
  const through = steer.kind === "soon" && steer.concept ? `; first ${steer.concept}` : "";
  return `${steer.kind}: ${steer.fact}${through}`;
}
