import { counted, figure, LiveText, Meter } from "../controls";
import { useWorkspace, useProject } from "../project";
import { showProjectSettings } from "../settings";

function Target({ label, count, target }: { label: string; count: "today" | "words"; target: number | null }) {
  const { counts } = useWorkspace().project;
  const done = useProject(({ project }) => project[count]);
  const describe = (words: number) =>
    target ? `${figure(words)} of ${counted(target, "word")}` : counted(words, "word");
  return (
    <span className="stack tight">
      <span className="row spread">
        <span className="soft">{label}</span>
        <LiveText store={counts} text={(latest) => describe(latest[count])} />
      </span>
      {target && <Meter label={`${label}’s target`} done={done} total={target} />}
    </span>
  );
}

export function Targets() {
  const workspace = useWorkspace();
  const settings = useProject(({ project }) => project.settings);
  return (
    <button
      className="targets stack caption"
      title="Set targets"
      onClick={() => void showProjectSettings(workspace.project)}
    >
      <Target label="Today" count="today" target={settings.dayTarget} />
      <Target label="Manuscript" count="words" target={settings.bookTarget} />
    </button>
  );
}
