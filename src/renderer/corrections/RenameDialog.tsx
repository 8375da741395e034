import { ArrowRight } from "lucide-react";
import { useDeferredValue, useMemo, useState } from "react";
import { Button, Checkbox, counted, Dialog, Field, Notice } from "../controls";
import { retype } from "../editor";
import { useAction } from "../history";
import type { Workspace } from "../project";
import { formsOf } from "./names";
import { type Change, changesFor, refuseAnothersName, type Renaming } from "./rename";
import { keyOf, RenamePreview } from "./RenamePreview";
import { renameEverywhere, renameInBible } from "./renaming";

export function RenameDialog({
  workspace,
  renaming,
  onClose,
}: {
  workspace: Workspace;
  renaming: Renaming;
  onClose: () => void;
}) {
  const { member, project } = renaming;
  const [typed, setTyped] = useState(member.name);
  const [inText, setInText] = useState(true);
  const [own, setOwn] = useState<ReadonlyMap<string, string>>(new Map());
  const [ticks, setTicks] = useState<ReadonlyMap<string, boolean>>(new Map());
  const { run, busy, problem } = useAction();

  const name = retype(typed.trim(), "", project.settings.quotes);
  const forms = useMemo(() => {
    const guessed = formsOf(member.name, name || member.name, member.aliases, member.kind === "character");
    const given = (form: string) => retype(own.get(form)?.trim() ?? "", "", project.settings.quotes);
    return new Map([...guessed].map(([form, next]) => [form, given(form) || next]));
  }, [member, name, own, project]);
  const previewed = useDeferredValue(forms);
  const changes = useMemo(() => (inText ? changesFor(renaming, previewed) : []), [renaming, previewed, inText]);
  const isTaken = (change: Change) => ticks.get(keyOf(change)) ?? !change.doubt;
  const taken = changes.filter(isTaken);
  const canRename = name !== "" && (name !== member.name || taken.length > 0) && previewed === forms && !busy;

  const take = (some: Change[], isTicked: boolean) =>
    setTicks(new Map([...ticks, ...some.map((change) => [keyOf(change), isTicked] as const)]));

  async function rename() {
    refuseAnothersName(renaming, name, forms, taken);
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
      {changes.length > 0 && <RenamePreview {...{ workspace, changes, isTaken, take }} />}
    </Dialog>
  );
}
