import { useState } from "react";
import type { Item } from "../../shared/project";
import type { Placing, TimelineScene } from "../../shared/timeline";
import { Field } from "../controls";
import { retell } from "../corrections";
import { useWorkspace } from "../project";
import { Citation } from "../reader";
import { useTimeline } from "./use-timeline";

const FIELDS = {
  when: { label: "When", example: "16 July, or three years earlier" },
  where: { label: "Where", example: "The harbour" },
};
/** As a project stores it. */
const MOST_CHARACTERS = 200;

interface PlacingProps {
  item: Item;
  field: keyof typeof FIELDS;
  placing: Placing | null | undefined;
  warning?: string;
}

/** The proposal stands in the empty field, with its sentences below. What is typed is kept when the field is left. */
function PlacingField({ item: { id, telling }, field, placing, warning }: PlacingProps) {
  const workspace = useWorkspace();
  const [typed, setTyped] = useState<string>();
  const own = telling[field];
  const proposed = own || placing?.isOwn ? undefined : placing;
  function keep() {
    const text = typed?.trim() || undefined;
    if (typed !== undefined && text !== own) retell(workspace, id, { ...telling, [field]: text });
    setTyped(undefined);
  }
  const hint = own
    ? "As you said. Clear it to go by the text."
    : proposed
      ? "Proposed from the text. Type to correct it."
      : `Such as “${FIELDS[field].example}”.`;
  return (
    <div className="stack tight">
      <Field
        label={FIELDS[field].label}
        className={proposed ? "input proposed" : "input"}
        maxLength={MOST_CHARACTERS}
        placeholder={proposed?.text ?? "The text does not say"}
        hint={(own && warning) ?? hint}
        value={typed ?? own ?? ""}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={({ key, nativeEvent }) => key === "Enter" && !nativeEvent.isComposing && keep()}
        onBlur={keep}
      />
      {proposed?.evidence.map((evidence) => (
        <div key={`${evidence.sceneId} ${evidence.start}`} className="placing-evidence">
          <blockquote className="quotation">{evidence.text}</blockquote>
          <Citation evidence={evidence} />
        </div>
      ))}
    </div>
  );
}

export function PlacingFields({ item, scene }: { item: Item; scene: TimelineScene | undefined }) {
  const warning = scene?.isUncounted
    ? "This has no date or length of time in it, so the scene keeps its place."
    : undefined;
  return (
    <>
      <PlacingField key={`when ${item.id}`} item={item} field="when" placing={scene?.when} warning={warning} />
      <PlacingField key={`where ${item.id}`} item={item} field="where" placing={scene?.where} />
    </>
  );
}

/** For the panel beside the page. */
export function WhenAndWhere({ item }: { item: Item }) {
  const scene = useTimeline().value?.scenes.find(({ id }) => id === item.id);
  return (
    <section className="panel-section stack" aria-label="When and where">
      <PlacingFields item={item} scene={scene} />
    </section>
  );
}
