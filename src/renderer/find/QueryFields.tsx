import { CaseSensitive, Search, WholeWord } from "lucide-react";
import type { KeyboardEvent } from "react";
import { createStore, useStore } from "zustand";
import type { Query } from "../../shared/find";
import { Button, IconButton } from "../controls";
import { type Workspace, perWorkspace, useWorkspace, useWanted } from "../project";

const LONGEST = 2000;

interface SearchState {
  query: Query;
  replacement: string;
  /** The writer has turned from finding to replacing, so an empty replacement shows as a deletion. */
  isReplacing: boolean;
  undo?: () => Promise<void>;
}

/** The scene's search and the project's share what is being looked for. */
export const searchOf = perWorkspace(() =>
  createStore<SearchState>(() => ({
    query: { text: "", matchCase: false, wholeWord: false },
    replacement: "",
    isReplacing: false,
  })),
);

export const useSearch = () => useStore(searchOf(useWorkspace()));

export const changeQuery = (workspace: Workspace, changes: Partial<Query>) =>
  searchOf(workspace).setState(({ query }) => ({ query: { ...query, ...changes }, isReplacing: false }));

/** @param label Also the name by which a command wants this field. */
export function QueryField(props: { label: string; placeholder?: string; onKeyDown?: (event: KeyboardEvent) => void }) {
  const { label, placeholder = label, onKeyDown } = props;
  const workspace = useWorkspace();
  const { text, matchCase, wholeWord } = useSearch().query;
  return (
    <div className="input row query">
      <Search aria-hidden />
      <input
        ref={useWanted(label)}
        aria-label={label}
        placeholder={placeholder}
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
      onFocus={() => search.setState({ isReplacing: true })}
      onChange={({ target }) => search.setState({ replacement: target.value })}
    />
  );
}

/** It says "Delete" when there is nothing to put in, and shows what would go as soon as it is reached. */
export function ReplaceButton({ what, ...button }: { what?: string; disabled: boolean; onClick: () => void }) {
  const search = searchOf(useWorkspace());
  const preview = () => search.setState({ isReplacing: true });
  return (
    <Button {...button} onFocus={preview} onPointerEnter={preview}>
      {[useSearch().replacement ? "Replace" : "Delete", what].filter(Boolean).join(" ")}
    </Button>
  );
}
