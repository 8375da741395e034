import { ArrowRight } from "lucide-react";
import { useDeferredValue, useMemo, useState } from "react";
import { matchAt } from "../../shared/find";
import { Button, Checkbox, counted, Dialog, Field, Notice } from "../controls";
import { retype } from "../editor";
import { useAction } from "../history";
import { citationOf, type Workspace } from "../project";
import { refuseTaken } from "./edits";
import { formsOf } from "./names";
import { type Change, changesFor, type Renaming } from "./rename";
import { renameEverywhere, renameInBible } from "./renaming";

const PAGE = 60;

const keyOf = ({ writing, start }: Change) => `${writing.key} ${start}`;

function Preview(props: {
  workspace: Workspace;
  changes: Change[];
  isTaken: (change: Change) => boolean;
  toggle: (change: Change) => void;
}) {
  const { workspace, changes, isTaken, toggle } = props;
  const [limit, setLimit] = useState(PAGE);
  const { outline } = workspace.project.state;
  const placeOf = ({ writing: { itemId, what }, isDoubtful }: Change) =>
    isDoubtful
      ? "May be another word or name"
      : [itemId && citationOf(outline.get(itemId)), what].filter(Boolean).join(" · ");
  const ordered = [...changes].sort((a, b) => Number(b.isDoubtful) - Number(a.isDoubtful));
  return (
    <>
      <ul className="rename-changes" aria-label="Changes">
        {ordered.slice(0, limit).map((change, at) => {
          const { before, text, after } = matchAt(change.writing.text, change.start, change.end);
          const isFirst = at === 0 || placeOf(ordered[at - 1]!) !== placeOf(change);
          return (
            <li key={keyOf(change)}>
              {isFirst && <h3 className="label match-scene truncate">{placeOf(change)}</h3>}
              <label className="match checkbox">
                <input type="checkbox" checked={isTaken(change)} onChange={() => toggle(change)} />
                <span className="quotation">
                  {before}
                  {isTaken(change) ? <del>{text}</del> : <mark>{text}</mark>}
                  {isTaken(change) && <ins className="replacement">{change.replacement}</ins>}
                  {after}
                </span>
              </label>
            </li>
          );
        })}
      </ul>
      {changes.length > limit && <Button onClick={() => setLimit(limit + 10 * PAGE)}>Show more</Button>}
    </>
  );
}

export function RenameDialog({
  workspace,
  renaming,
  onClose,
}: {
  workspace: Workspace;
  renaming: Renaming;
  onClose: () => void;
}) {
  const { member, cast, project } = renaming;
  const [typed, setTyped] = useState(member.name);
  const [inText, setInText] = useState(true);
  const [own, setOwn] = useState<ReadonlyMap<string, string>>(new Map());
  const [toggled, setToggled] = useState<ReadonlySet<string>>(new Set());
  const { run, busy, problem } = useAction();

  const name = retype(typed.trim(), "", project.settings.quotes);
  const forms = useMemo(() => {
    const guessed = formsOf(member.name, name || member.name, member.aliases, member.kind === "character");
    const given = (form: string) => retype(own.get(form)?.trim() ?? "", "", project.settings.quotes);
    return new Map([...guessed].map(([form, next]) => [form, given(form) || next]));
  }, [member, name, own, project]);
  const previewed = useDeferredValue(forms);
  const changes = useMemo(() => (inText ? changesFor(renaming, previewed) : []), [renaming, previewed, inText]);
  const isTaken = (change: Change) => change.isDoubtful === toggled.has(keyOf(change));
  const taken = changes.filter(isTaken);
  const canRename = name !== "" && (name !== member.name || taken.length > 0) && previewed === forms && !busy;

  function toggle(change: Change) {
    const next = new Set(toggled);
    if (!next.delete(keyOf(change))) next.add(keyOf(change));
    setToggled(next);
  }

  async function rename() {
    refuseTaken(cast, member, name);
    const left = changes.filter((change) => !isTaken(change));
    if (taken.length > 0) await renameEverywhere(workspace, renaming, name, forms, taken, left);
    else renameInBible(workspace, member, name);
    onClose();
  }

  return (
    <Dialog
      title={`Rename ${member.name}`}
      size="medium"
      onClose={onClose}
      onSubmit={() => canRename && run(rename)}
      actions={
        <>
          <p className="caption grow">{taken.length > 0 && "A snapshot is taken first."}</p>
          <Button kind="quiet" onClick={onClose}>
            Cancel
          </Button>
          <Button kind="primary" type="submit" disabled={!canRename}>
            {taken.length > 0 ? `Rename, with ${counted(taken.length, "change")}` : "Rename"}
          </Button>
        </>
      }
    >
      <Field
        label="New name"
        maxLength={200}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onFocus={({ target }) => target.select()}
      />
      {problem && <Notice failure>{problem}</Notice>}
      <Checkbox label="Change the manuscript too" checked={inText} onChange={setInText} />
      {inText && (
        <div className="rename-forms">
          {[...forms].map(([form, next]) => (
            <label key={form}>
              <span className="truncate">{form}</span>
              <ArrowRight aria-hidden className="faint" />
              <input
                className="input"
                aria-label={`${form} becomes`}
                maxLength={200}
                placeholder={next}
                value={own.get(form) ?? next}
                onChange={({ target }) => setOwn(new Map(own).set(form, target.value))}
              />
            </label>
          ))}
        </div>
      )}
      {changes.length > 0 && <Preview {...{ workspace, changes, isTaken, toggle }} />}
    </Dialog>
  );
}
