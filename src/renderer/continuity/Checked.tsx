import { counted, Notice } from "../controls";
import { installModels, useModels } from "../models";
import { useWorkspace } from "../project";
import { followerOf, progressOf, Stopped, useFollowing } from "../reader";

/** How far the check has come. */
export function Checked({ isClean }: { isClean: boolean }) {
  const { hurry } = followerOf(useWorkspace());
  const state = useFollowing((state) => state);
  const { installing, failure } = useModels();
  const { continuity, problem, bible } = state;
  if (problem) return <Stopped problem={problem} />;
  const progress = progressOf(state);
  if (progress || !continuity || (state.phase !== "done" && continuity.checked === 0))
    return <Notice>{progress ?? "Checking…"}</Notice>;

  const { checked, unchecked } = continuity;
  const scenes = counted(checked, "scene");
  const result = isClean ? `No contradictions found in ${scenes}.` : `${scenes} checked.`;
  if (!continuity.isJudged && unchecked === 0) {
    const download = { label: "Download the judge", run: () => installModels(["judge", "embedder"]).then(hurry) };
    return (
      <Notice action={installing ? undefined : download}>
        {result} Without the judge, only the plainest errors are found. {failure?.message}
      </Notice>
    );
  }
  if (unchecked === 0) return <Notice>{result} The reader can miss things.</Notice>;
  const missed = `${counted(unchecked, "scene wasn’t", "scenes weren’t")} checked`;
  const foreign = bible?.scenes.filter(({ isEnglish }) => !isEnglish).length ?? 0;
  if (foreign >= unchecked) return <Notice>{`${result} ${missed}: the reader knows only English.`}</Notice>;
  return <Notice action={{ label: "Try again", run: hurry }}>{missed}.</Notice>;
}
