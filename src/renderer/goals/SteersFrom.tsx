import type { Goal } from "../../shared/project";
import { Select } from "../controls";
import { headingOf, useProject } from "../project";

/** The chapter from which a goal of the whole story steers. A book of one chapter has no such choice. */
export function SteersFrom({ goal, onChange }: { goal: Goal; onChange: (changes: Partial<Goal>) => void }) {
  const chapters = [...useProject((state) => state.outline).values()].filter(({ number }) => number !== null);
  if (chapters.length < 2) return null;
  const options = chapters.map((entry) => ({ value: entry.item.id, label: headingOf(entry) }));
  return (
    <div className="steers-from">
      <Select
        label="Steers from"
        value={options.find(({ value }) => value === goal.from)?.value ?? ""}
        options={[{ value: "", label: "The start" }, ...options.slice(1)]}
        onChange={(from) => onChange({ from: from || null })}
      />
    </div>
  );
}
