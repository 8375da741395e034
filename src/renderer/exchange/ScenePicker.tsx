import { bookScenes, type Item } from "../../shared/project";
import { Button, figure } from "../controls";
import type { ChoicesProps } from "./LookFields";
import { toggled } from "./wording";

const idsIn = (items: Item[]) => bookScenes(items).map(({ id }) => id);

function Rows({
  items,
  without,
  onPick,
}: {
  items: Item[];
  without: Set<string>;
  onPick: (ids: string[], goes: boolean) => void;
}) {
  return (
    <ul>
      {items.map((item) => {
        const ids = idsIn([item]);
        const going = ids.filter((id) => !without.has(id)).length;
        if (ids.length === 0) return null;
        return (
          <li key={item.id}>
            <label className="checkbox row">
              <input
                type="checkbox"
                checked={going === ids.length}
                ref={(box) => void (box && (box.indeterminate = going > 0 && going < ids.length))}
                onChange={({ target }) => onPick(ids, target.checked)}
              />
              <span className="grow truncate">{item.title || `Untitled ${item.kind}`}</span>
              <span className="caption" aria-hidden>
                {figure(item.words)}
              </span>
            </label>
            {(ids.length > 1 || item.kind === "part") && (
              <Rows items={item.children} without={without} onPick={onPick} />
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** The book's chapters and scenes, each to send or keep back. */
export function ScenePicker({ items, choices: { without }, onChange }: ChoicesProps & { items: Item[] }) {
  return (
    <section className="export-scenes stack" aria-label="Chapters and scenes">
      <div className="row">
        <h3 className="heading grow">Chapters and scenes</h3>
        <Button kind="link" onClick={() => onChange({ without: [] })}>
          All
        </Button>
        <Button kind="link" onClick={() => onChange({ without: idsIn(items) })}>
          None
        </Button>
      </div>
      <Rows
        items={items}
        without={new Set(without)}
        onPick={(ids, goes) => onChange({ without: toggled(without, ids, !goes) })}
      />
    </section>
  );
}
