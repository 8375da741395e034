import { Plus, X } from "lucide-react";
import { useState } from "react";
import { attempt, Button, IconButton } from "../controls";
import { citationOf, type Entry, useWorkspace } from "../project";
import { useCast } from "../reader";
import { changeThread, deleteMarks } from "./edits";
import { nameIn, whoKnows } from "./knowing";
import { addKnower } from "./marking";
import { MarkQuote } from "./MarkQuote";
import { isLearning, type PlacedThread } from "./plot";

/** Who learns a secret where, and so who knows it by the end of any scene. */
export function Knowers({ thread, scenes }: { thread: PlacedThread; scenes: Entry[] }) {
  const workspace = useWorkspace();
  const cast = useCast();
  const [chosen, setChosen] = useState<string>();
  const { id, knownBy } = thread;
  const learnings = thread.marks.filter(isLearning);
  const by = scenes.find(({ item }) => item.id === chosen) ?? scenes.at(-1);

  const nameOf = (who: string) => nameIn(cast, who);
  const { text } = whoKnows(thread, by ? scenes.slice(0, scenes.indexOf(by) + 1) : [], cast);

  return (
    <section aria-label="Who knows">
      <div className="row spread">
        <h3 className="heading">Who knows</h3>
        <Button kind="quiet" icon={Plus} onClick={() => attempt(() => addKnower(workspace, thread))}>
          Add someone…
        </Button>
      </div>
      {learnings.length > 0 && (
        <label className="row soft known-by">
          By the end of
          <select className="input" value={by?.item.id} onChange={({ target }) => setChosen(target.value)}>
            {scenes.map((scene) => (
              <option key={scene.item.id} value={scene.item.id}>
                {citationOf(scene)}
              </option>
            ))}
          </select>
        </label>
      )}
      <p className="passage" role="status">
        {text}
      </p>
      <ul>
        {knownBy.map((who) => (
          <li key={who} className="row knower">
            <b>{nameOf(who)}</b>
            <span className="soft grow">Knows before the book begins</span>
            <IconButton
              icon={X}
              label={`Remove ${nameOf(who)}`}
              onClick={() => changeThread(workspace, id, { knownBy: knownBy.filter((other) => other !== who) })}
            />
          </li>
        ))}
        {learnings.map((placed) => (
          <li key={placed.mark.id} className="row knower">
            <b>{nameOf(placed.mark.who)}</b>
            {!placed.mark.words && <span className="soft">Learns it in this scene</span>}
            <MarkQuote placed={placed} />
            <IconButton
              icon={X}
              label={`Remove ${nameOf(placed.mark.who)}`}
              onClick={() => deleteMarks(workspace, [placed], `${nameOf(placed.mark.who)} no longer learns it there.`)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
