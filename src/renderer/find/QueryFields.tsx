import { CaseSensitive, Search, WholeWord } from "lucide-react";
import type { KeyboardEvent } from "react";
import { createStore, useStore } from "zustand";
import type { Query } from "../../shared/find";
import { IconButton } from "../controls";
import { type Workspace, perWorkspace, useWorkspace, useWanted } from "../project";

const LONGEST = 2000;

/** The scene's search and the project's share what is being looked for. */
export const searchOf = perWorkspace(() =>
  createStore<{ query: Query; replacement: string; undo?: () => Promise<void> }>(() => ({
    query: { text: "", matchCase: false, wholeWord: false },
    replacement: "",
  })),
);

export const useSearch = () => useStore(searchOf(useWorkspace()));

export const changeQuery = (workspace: Workspace, changes: Partial<Query>) =>
  searchOf(workspace).setState(({ query }) => ({ query: { ...query, ...changes } }));

/** @param label Also the name by which a command wants this field. */
export function QueryField({ label, onKeyDown }: { label: string; onKeyDown?: (event: KeyboardEvent) => void }) {
  const workspace = useWorkspace();
  const { text, matchCase, wholeWord } = useSearch().query;
  return (
    <div className="input row query">
      <Search aria-hidden />
      <input
        ref={useWanted(label)}
        aria-label={label}
        placeholder={label}
        maxLength={LONGEST}
        value={text}
        onChange={({ target }) => changeQuery(workspace, { text: target.value })}
        onKeyDown={onKeyDown}
      />
      <IconButton
        icon={CaseSensitive}
        label="Match case"
        aria-pressed={matchCase}
        onClick={() => changeQuery(workspace, { matchCase: !matchCase })}
      />
      <IconButton
        icon={WholeWord}
        label="Whole words"
        aria-pressed={wholeWord}
        onClick={() => changeQuery(workspace, { wholeWord: !wholeWord })}
      />
    </div>
  );
}

export function ReplacementField() {
  const search = searchOf(useWorkspace());
  return (
    <input
      className="input"
      aria-label="Replace with"
      placeholder="Replace with"
      value={useSearch().replacement}
      onChange={({ target }) => search.setState({ replacement: target.value })}
    />
  );
}
