import { X } from "lucide-react";
import { useState } from "react";
import { useStore } from "zustand";
import { Button, Dialog, Field, IconButton, Notice, showDialog } from "../controls";
import type { OpenProject } from "../project";
import { spellerOf } from "./speller";
import { wordsOf } from "./words";

function Dictionary({ project, onClose }: { project: OpenProject; onClose: () => void }) {
  const { dictionary, cast } = useStore(project.store, (state) => state.project.settings);
  const [typed, setTyped] = useState("");
  const speller = spellerOf(project);

  function add() {
    for (const { text } of wordsOf(typed)) speller.add(text);
    setTyped("");
  }
  const remove = (word: string) =>
    project.editProject({ settings: { dictionary: dictionary.filter((other) => other !== word) } });

  return (
    <Dialog title="Project dictionary" onClose={onClose} onSubmit={add}>
      <div className="dictionary-add row">
        <Field label="New words" value={typed} onChange={({ target }) => setTyped(target.value)} />
        <Button type="submit">Add</Button>
      </div>
      {dictionary.length === 0 && <Notice>Words that you add are never marked as misspelt in this project.</Notice>}
      <ul aria-label="Your words">
        {dictionary
          .toSorted((a, b) => a.localeCompare(b))
          .map((word) => (
            <li key={word} className="row">
              <span className="grow passage">{word}</span>
              <IconButton icon={X} label={`Remove ${word}`} onClick={() => remove(word)} />
            </li>
          ))}
      </ul>
      {cast.length > 0 && (
        <div className="stack tight">
          <h3 className="label">Names from the story</h3>
          <p className="quotation">{cast.join(", ")}</p>
        </div>
      )}
    </Dialog>
  );
}

export const showDictionary = (project: OpenProject) =>
  showDialog((close) => <Dictionary project={project} onClose={() => close()} />);
