import { counted, Notice } from "../controls";
import { useWorkspace } from "../project";
import { followerOf, progressOf, Stopped, useFollowing } from "../reader";

/** How far the check has come. */
export function Checked({ isClean }: { isClean: boolean }) {
  const { hurry } = followerOf(useWorkspace());
  const state = useFollowing((state) => state);
  const { continuity, problem, bible } = state;
  if (problem) return <Stopped problem={problem} />;
  const progress = progressOf(state);
  if (progress || !continuity) return <Notice>{progress ?? "Checking…"}</Notice>;

  const { checked, unchecked } = continuity;
  const scenes = counted(checked, "scene");
  const result = isClean ? `No contradictions found in ${scenes}.` : `${scenes} checked.`;
  if (unchecked === 0) return <Notice>{result} The reader can miss things.</Notice>;
  const missed = `${counted(unchecked, "scene wasn’t", "scenes weren’t")} checked`;
  const foreign = bible?.scenes.filter(({ isEnglish }) => !isEnglish).length ?? 0;
  if (foreign >= unchecked) return <Notice>{`${result} ${missed}: the reader knows only English.`}</Notice>;
  return <Notice action={{ label: "Try again", run: hurry }}>{missed}.</Notice>;
}
