import type { Viewpoint } from "../../shared/bible";
import type { Item } from "../../shared/project";
import { capitalised, Select } from "../controls";
import { useWorkspace } from "../project";
import { listed, useCast, useFollowing } from "../reader";
import { retell } from "./actions";

const MODES = [
  { value: "", label: "In the order of events" },
  { value: "flashback", label: "A flashback" },
  { value: "dream", label: "A dream" },
] as const;
/** No name is empty or has a space at its start. */
const [GUESS, NOBODY] = ["", " nobody"];

/** How a scene is told: the reader's guesses, each of which the writer can overrule. */
export function Telling({ item: { id, telling } }: { item: Item }) {
  const workspace = useWorkspace();
  const read = useFollowing(({ bible }) => bible?.scenes.find((scene) => scene.id === id));
  const characters = listed(useCast()).filter(
    (member) => member.kind === "character" && (!member.minor || id in member.appearances),
  );
  const own = telling.viewpoint ?? {};

  function field(key: keyof Viewpoint, label: string, values: string[]) {
    const labelOf = (value: string | null) =>
      value === null || value === NOBODY ? "Nobody" : key === "character" ? value : capitalised(value);
    const guess =
      read?.isEnglish && own[key] === undefined ? `${labelOf(read.viewpoint[key])} (guess)` : "Let it guess";
    const value = own[key] === null ? NOBODY : (own[key] ?? GUESS);
    const options = [...new Set([...values, value])].filter(Boolean).map((value) => ({ value, label: labelOf(value) }));
    function onChange(chosen: string) {
      const viewpoint = { ...own, [key]: chosen === NOBODY ? null : chosen || undefined };
      retell(workspace, id, { ...telling, viewpoint });
    }
    return (
      <Select label={label} value={value} options={[{ value: GUESS, label: guess }, ...options]} onChange={onChange} />
    );
  }

  return (
    <section className="panel-section stack" aria-label="How it is told">
      {field("character", "Viewpoint character", [...characters.map(({ name }) => name), NOBODY])}
      <div className="columns">
        {field("person", "Person", ["first", "second", "third"])}
        {field("tense", "Tense", ["past", "present"])}
      </div>
      <Select
        label="This scene is"
        value={telling.mode ?? ""}
        options={MODES}
        onChange={(mode) => retell(workspace, id, { ...telling, mode: mode || undefined })}
      />
      {read?.isEnglish === false && <p className="caption">This scene is not in English, so it is not read.</p>}
    </section>
  );
}
