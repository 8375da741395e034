import { useAnswer } from "../bridge";
import { Select } from "../controls";
import type { ChoicesProps } from "./LookFields";

const when = (time: string) => new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** The snapshot against which a Word file shows tracked changes. */
export function TrackChanges({ folder, choices: { trackSince }, onChange }: ChoicesProps & { folder: string }) {
  const { value: snapshots = [] } = useAnswer("history.list", { folder });
  const options = snapshots.map(({ id, name, time }) => ({
    value: id,
    label: [name, when(time)].filter(Boolean).join(" · "),
  }));
  return (
    <div className="stack tight">
      <Select
        label="Track changes since"
        value={trackSince ?? ""}
        options={[{ value: "", label: "No tracked changes" }, ...options]}
        onChange={(id) => onChange({ trackSince: id || null })}
      />
      {trackSince && <p className="caption">What you have deleted since then goes out too, struck through.</p>}
    </div>
  );
}
