import { X } from "lucide-react";
import { attempt, Button, Checkbox, IconButton, Menu } from "../controls";
import { useWorkspace } from "../project";
import { quoted } from "../reader";
import { markingCommands } from "./commands";
import { deleteMarks, tagScene } from "./edits";
import { usePlot } from "./keeper";
import { goToMark } from "./MarkQuote";
import type { Placed } from "./plot";
import { labelOf } from "./wording";

/** For the panel beside the page: the scene's tags, and what is marked in it. */
export function ThreadsOfScene({ item }: { item: { id: string; threads: string[] } }) {
  const workspace = useWorkspace();
  const plot = usePlot();
  const marks = plot.marks.filter(({ scene }) => scene.item.id === item.id);
  const entries = markingCommands(workspace).map(({ title, run }) => ({ label: title, run: () => attempt(run) }));
  function unmark(placed: Placed): void {
    const payoffs = plot.marks.filter(({ mark }) => mark.kind === "payoff" && mark.clueId === placed.mark.id);
    deleteMarks(workspace, [placed, ...payoffs], "The mark is removed. Your text is unchanged.");
  }
  return (
    <section className="panel-section stack" aria-label="Threads">
      <div className="row spread">
        <h3 className="label">Threads</h3>
        <Menu label="Add" entries={entries}>
          <Button kind="link">Add…</Button>
        </Menu>
      </div>
      {plot.threads.map(({ id, name }) => (
        <Checkbox
          key={id}
          label={name}
          checked={item.threads.includes(id)}
          onChange={(isIn) => tagScene(workspace, item.id, id, isIn ? "in" : "out")}
        />
      ))}
      {marks.map((placed) => {
        const { mark, isLost } = placed;
        const label = labelOf(mark, plot);
        return (
          <div key={mark.id} className="row">
            <button className="stack tight grow" onClick={() => attempt(() => goToMark(workspace, item.id, mark))}>
              <b>{label}</b>
              {mark.words && <span className="quotation">{quoted(mark.words.text)}</span>}
              {isLost && <span className="caption">No longer in the text</span>}
            </button>
            <IconButton icon={X} label={`Unmark “${label}”`} onClick={() => unmark(placed)} />
          </div>
        );
      })}
    </section>
  );
}
