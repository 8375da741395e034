import { counted, figure, Meter } from "../controls";
import { useWorkspace, useProject } from "../project";
import { showProjectSettings } from "../settings";

function Target({ label, words, target }: { label: string; words: number; target: number | null }) {
  return (
    <span className="stack tight">
      <span className="row spread">
        <span className="soft">{label}</span>
        {target ? `${figure(words)} of ${counted(target, "word")}` : counted(words, "word")}
      </span>
      {target && <Meter label={`${label}’s target`} done={words} total={target} />}
    </span>
  );
}

export function Targets() {
  const workspace = useWorkspace();
  const { today, words, settings } = useProject((state) => state.project);
  return (
    <button
      className="targets stack caption"
      title="Set targets"
      onClick={() => void showProjectSettings(workspace.project)}
    >
      <Target label="Today" words={today} target={settings.dayTarget} />
      <Target label="Manuscript" words={words} target={settings.bookTarget} />
    </button>
  );
}
