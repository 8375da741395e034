import { announce } from "../../controls";
import type { Workspace } from "../../project";
import { offerCorrections } from "../menu";
import { perProject } from "../per-project";
import { Underlines } from "../underlines";
import type { Slip } from "./calls";
import { showGrammar } from "./GrammarDialog";
import { grammarianOf, labelOf } from "./grammarian";

export const grammarOf = perProject((project) => {
  const grammarian = grammarianOf(project);
  const ignore = ({ key }: Slip) => grammarian.change(({ ignored }) => ({ ignored: [...ignored, key] }));
  function turnOff({ rule }: Slip): void {
    const turn = (isOn: boolean) => grammarian.change(({ rules }) => ({ rules: { ...rules, [rule]: isOn } }));
    turn(false);
    announce(`The rule “${labelOf(rule)}” is off in this project.`, {
      action: { label: "Undo", run: () => turn(true) },
    });
  }
  return new Underlines<Slip>(grammarian, {
    attributes: { class: "slip", "aria-invalid": "grammar" },
    // Longer than spelling's, since half a sentence often looks wrong.
    pauseMs: 900,
    offer: (view, slip) =>
      offerCorrections(view, slip, (words) => ({
        label: `Grammar of “${words}”: ${slip.message}`,
        note: slip.message,
        corrections: slip.corrections,
        others: [
          { label: "Ignore here", run: () => ignore(slip) },
          { label: "Turn off this rule", run: () => turnOff(slip) },
          { label: "Grammar rules…", run: () => showGrammar(project) },
        ],
      })),
  });
});

export async function nextSlip(workspace: Workspace): Promise<void> {
  const { project } = workspace;
  const underlines = grammarOf(project);
  const view = underlines.viewIn(workspace);
  if (!view) return announce("Open a scene to check its grammar.");
  if (!grammarianOf(project).isOn)
    return announce("Grammar is off in this project.", {
      action: { label: "Grammar rules…", run: () => showGrammar(project) },
    });
  if (!(await underlines.offerNext(view))) announce("No slips in grammar were found in this scene.");
}
