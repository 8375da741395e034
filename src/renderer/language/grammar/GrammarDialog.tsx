import { useEffect, useState } from "react";
import { useStore } from "zustand";
import { messageOf } from "../../../shared/problem";
import { Checkbox, counted, Dialog, Field, folded, Notice, showDialog } from "../../controls";
import type { OpenProject } from "../../project";
import type { Rule } from "./calls";
import { grammarianOf, labelOf } from "./grammarian";

const CHANGED = "Changed by you";

interface GroupProps {
  title: string;
  rules: Rule[];
  startsOpen: boolean;
  isOn: (rule: Rule) => boolean;
  turn: (rule: Rule, isOn: boolean) => void;
}

/** There are hundreds of rules, so a group's are drawn only while it is open. */
function Group({ title, rules, startsOpen, isOn, turn }: GroupProps) {
  const [isOpen, setIsOpen] = useState(startsOpen);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary>
        {title} <span className="caption">{`${rules.filter(isOn).length} of ${rules.length} on`}</span>
      </summary>
      {isOpen &&
        rules.map((rule) => (
          <div key={rule.name}>
            <Checkbox label={labelOf(rule.name)} checked={isOn(rule)} onChange={(checked) => turn(rule, checked)} />
            <p className="caption rule-description">{rule.description}</p>
          </div>
        ))}
    </details>
  );
}

function Rules({ project }: { project: OpenProject }) {
  const grammarian = grammarianOf(project);
  const chosen = useStore(project.store, (state) => state.project.settings.grammar.rules);
  // As it was on opening, so that the list holds still under the pointer.
  const [changed] = useState(chosen);
  const [{ rules, problem }, setListed] = useState<{ rules?: Rule[]; problem?: string }>({});
  const [typed, setTyped] = useState("");
  useEffect(() => {
    grammarian.rules().then(
      (rules) => setListed({ rules }),
      (error) => setListed({ problem: messageOf(error) }),
    );
  }, [grammarian]);

  const wanted = folded(typed.trim());
  const found = (rules ?? []).filter(({ name, description }) =>
    folded(`${labelOf(name)} ${description}`).includes(wanted),
  );
  const groupOf = ({ name, group, isOnByDefault }: Rule) => (changed[name] === !isOnByDefault ? CHANGED : group);
  const titles = [...new Set(found.map(groupOf))].sort(
    (a, b) => Number(b === CHANGED) - Number(a === CHANGED) || a.localeCompare(b),
  );
  const isOn = ({ name, isOnByDefault }: Rule) => chosen[name] ?? isOnByDefault;
  const turn = ({ name }: Rule, isOn: boolean) =>
    grammarian.change(({ rules }) => ({ rules: { ...rules, [name]: isOn } }));
  return (
    <>
      <Field label="Find a rule" value={typed} onChange={({ target }) => setTyped(target.value)} />
      <div className="folds">
        {found.length === 0 && (
          <Notice failure={problem !== undefined}>
            {problem ?? (rules ? "No rule matches." : "Listing the rules…")}
          </Notice>
        )}
        {titles.map((title) => (
          <Group
            key={`${title} ${wanted !== ""}`}
            {...{ title, isOn, turn }}
            rules={found.filter((rule) => groupOf(rule) === title)}
            startsOpen={wanted !== "" || title === CHANGED}
          />
        ))}
      </div>
    </>
  );
}

function GrammarDialog({ project, onClose }: { project: OpenProject; onClose: () => void }) {
  const grammarian = grammarianOf(project);
  const { grammar, spelling } = useStore(project.store, (state) => state.project.settings);
  const set = (changes: Partial<typeof grammar>) => grammarian.change(() => changes);
  return (
    <Dialog title="Grammar" size="medium" onClose={onClose}>
      <div className="stack tight">
        <Checkbox label="Underline slips in grammar" checked={grammar.isOn} onChange={(isOn) => set({ isOn })} />
        <Checkbox label="In speech too" checked={grammar.inSpeech} onChange={(inSpeech) => set({ inSpeech })} />
      </div>
      {spelling === "off" && <Notice>Grammar is not checked while spelling is off in the project’s settings.</Notice>}
      {grammar.ignored.length > 0 && (
        <Notice action={{ label: "Underline again", run: () => set({ ignored: [] }) }}>
          You have ignored {counted(grammar.ignored.length, "slip")}.
        </Notice>
      )}
      {grammarian.isOn && <Rules project={project} />}
    </Dialog>
  );
}

export const showGrammar = (project: OpenProject) =>
  showDialog((close) => <GrammarDialog project={project} onClose={() => close()} />);
