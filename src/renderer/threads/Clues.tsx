import { Check, CircleDashed, Minus, TriangleAlert } from "lucide-react";
import { attempt, counted, Menu, type MenuEntry, Notice } from "../controls";
import { citationOf, useProject, useWorkspace, type Workspace } from "../project";
import { deleteMarks, putMark } from "./edits";
import { usePlot } from "./keeper";
import { changeClue } from "./marking";
import { MarkQuote } from "./MarkQuote";
import type { PlacedClue } from "./plot";
import { STATES } from "./wording";

const STATE_ICONS = { loose: CircleDashed, paid: Check, early: TriangleAlert, unplanted: TriangleAlert, open: Minus };

function entriesFor(workspace: Workspace, clue: PlacedClue): MenuEntry[] {
  const { mark, scene, payoffs } = clue;
  return [
    { label: "Change its note or thread…", run: () => attempt(() => changeClue(workspace, clue)) },
    {
      label: "It needs no payoff",
      checked: mark.isLeftOpen,
      run: () => putMark(workspace, scene.item.id, { ...mark, isLeftOpen: !mark.isLeftOpen }),
    },
    "separator",
    ...payoffs.map((payoff) => ({
      label: `Unmark the payoff in “${citationOf(payoff.scene)}”`,
      run: () => deleteMarks(workspace, [payoff], "The payoff is unmarked. Your text is unchanged."),
    })),
    {
      label: "Unmark the clue",
      run: () => deleteMarks(workspace, [clue, ...payoffs], "The clue is unmarked. Your text is unchanged."),
    },
  ];
}

/** A clue with its sentence, and under it each payoff. */
export function ClueRow({ clue, hidesThread }: { clue: PlacedClue; hidesThread?: boolean }) {
  const workspace = useWorkspace();
  const { mark, state, payoffs } = clue;
  const thread = useProject(({ project }) => project.threads.find(({ id }) => id === mark.threadId)?.name);
  const Icon = STATE_ICONS[state];
  const title = mark.note || "A clue";
  return (
    <li className="stack tight remark ruled">
      <div className="row">
        <b>{title}</b>
        <span className="caption grow">{!hidesThread && thread}</span>
        <span className={`row clue-state is-${state}`}>
          <Icon aria-hidden />
          {STATES[state]}
        </span>
        <Menu label={`More for “${title}”`} entries={entriesFor(workspace, clue)} />
      </div>
      <MarkQuote placed={clue} />
      {payoffs.map((payoff) => (
        <div key={payoff.mark.id} className="row payoff">
          <span className="label">Payoff</span>
          <MarkQuote placed={payoff} />
        </div>
      ))}
    </li>
  );
}

/** The clues that have no payoff, and the payoffs that have lost their clue. */
export const useLooseClues = () => usePlot().clues.filter(({ state }) => state === "loose" || state === "unplanted");

/** Rows for the list of loose threads. */
export function LooseClues() {
  return useLooseClues().map((clue) => <ClueRow key={clue.mark.id} clue={clue} />);
}

/** Every clue of the book, in reading order. */
export function Clues() {
  const { clues } = usePlot();
  const loose = clues.filter(({ state }) => state === "loose").length;
  if (clues.length === 0) return <Notice>Put the caret in a sentence, and choose “Mark a clue” from search.</Notice>;
  return (
    <section className="stack outline-sheet" aria-label="Clues">
      <p className="soft">{`${counted(clues.length, "clue")}, and ${loose || "none"} still waiting for a payoff.`}</p>
      <ul>
        {clues.map((clue) => (
          <ClueRow key={clue.mark.id} clue={clue} />
        ))}
      </ul>
    </section>
  );
}
