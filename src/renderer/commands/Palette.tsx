import { Search } from "lucide-react";
import { type KeyboardEvent, useEffect, useId, useState } from "react";
import { attempt, Dialog, Keys, showDialog } from "../controls";

export interface Choice {
  title: string;
  run: () => unknown;
  keys?: string;
  /** What kind of thing it is, where it is not a command. */
  note?: string;
}

const MOST_SHOWN = 60;
const fold = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();

/** The choices that hold every word of the query. Those that begin with it come first. */
function matching(choices: Choice[], query: string): Choice[] {
  const wanted = fold(query.trim());
  const found = choices.filter(({ title }) => wanted.split(/\s+/).every((word) => fold(title).includes(word)));
  const rank = ({ title }: Choice) => (fold(title) === wanted ? 0 : fold(title).startsWith(wanted) ? 1 : 2);
  return found.sort((a, b) => rank(a) - rank(b)).slice(0, MOST_SHOWN);
}

interface PaletteProps {
  choices: Choice[];
  /** What can be done with any query at all. */
  lastChoice?: (query: string) => Choice;
  close: (choice?: Choice) => void;
}

function Palette({ choices, lastChoice, close }: PaletteProps) {
  const id = useId();
  const [query, setQuery] = useState("");
  const [index, setIndex] = useState(0);
  const shown = [...matching(choices, query), ...(lastChoice && query.trim() ? [lastChoice(query.trim())] : [])];
  useEffect(() => {
    document.getElementById(`${id}-${index}`)?.scrollIntoView({ block: "nearest" });
  }, [id, index]);

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || shown.length === 0) return;
    event.preventDefault();
    setIndex((index + step + shown.length) % shown.length);
  }

  return (
    <Dialog title="Search" size="medium" onClose={() => close()} onSubmit={() => close(shown[index])}>
      <div className="input row">
        <Search aria-hidden />
        <input
          role="combobox"
          aria-label="Search and commands"
          aria-expanded
          aria-controls={id}
          aria-activedescendant={shown[index] && `${id}-${index}`}
          placeholder="A command, a title or some words"
          value={query}
          onKeyDown={onKeyDown}
          onChange={({ target }) => {
            setQuery(target.value);
            setIndex(0);
          }}
        />
      </div>
      <ul id={id} role="listbox" aria-label="Results" className="palette">
        {shown.map((choice, place) => (
          <li
            key={place}
            id={`${id}-${place}`}
            role="option"
            aria-description={choice.note}
            aria-selected={place === index}
            className="menu-item row"
            onClick={() => close(choice)}
          >
            <span className="grow truncate">{choice.title}</span>
            {choice.keys ? (
              <Keys keys={choice.keys} />
            ) : (
              <span className="caption" aria-hidden>
                {choice.note}
              </span>
            )}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

export async function showPalette(choices: Choice[], lastChoice?: PaletteProps["lastChoice"]): Promise<void> {
  const chosen = await showDialog<Choice>((close) => <Palette {...{ choices, lastChoice, close }} />);
  if (chosen) attempt(chosen.run);
}
