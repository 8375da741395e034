import { Plus } from "lucide-react";
import { useId, useState } from "react";
import { distinct } from "../../shared/lists";
import { FIELDS, labelOf } from "../../shared/sheet";
import { attempt, capitalised, IconButton } from "../controls";
import { useProject, useWorkspace } from "../project";
import type { Member } from "../reader";
import { addFact } from "./own";

/** A field that the writer has made on one page is offered on all. */
export function AddFact({ member }: { member: Member }) {
  const workspace = useWorkspace();
  const entries = useProject(({ project }) => project.bibleEntries);
  const [text, setText] = useState("");
  const [field, setField] = useState("");
  const listId = useId();
  const names = [
    ...FIELDS.map((one) => capitalised(labelOf(one, member.kind))),
    ...entries.flatMap(({ facts }) => facts.flatMap((fact) => fact.field ?? [])),
  ];
  function add(): void {
    addFact(workspace, member, text.trim(), field.trim());
    setText("");
    setField("");
  }
  return (
    <form
      className="row add-fact"
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim()) attempt(add);
      }}
    >
      <input
        className="add-field"
        aria-label="Its field"
        placeholder="Any field"
        list={listId}
        value={field}
        onChange={({ target }) => setField(target.value)}
      />
      <datalist id={listId}>
        {distinct(names, (name) => name.toLowerCase()).map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <input
        className="grow"
        aria-label="Add a fact"
        placeholder={`Add a fact${member.kind === "character" ? ", such as “Has green eyes”" : ""}. The text is checked against it.`}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <IconButton icon={Plus} label="Add to the sheet" type="submit" />
    </form>
  );
}
