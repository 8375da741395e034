import type { Comparison, Snapshot } from "../../shared/history";

export const whenOf = ({ time }: Snapshot) =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export const nameOf = ({ name, kind }: Snapshot) => name || (kind === "automatic" ? "Automatic" : "Snapshot");

const OPENING_WORDS = 6;

/** A scene with no title goes by its first words. */
export function sceneNameOf({ title, then, now }: Comparison): string {
  const words = (then || now || "").match(/\S+/g) ?? [];
  const opening = words.slice(0, OPENING_WORDS).join(" ") + (words.length > OPENING_WORDS ? "…" : "");
  return title || opening || "Empty scene";
}
