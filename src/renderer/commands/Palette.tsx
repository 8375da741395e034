import { Search } from "lucide-react";
import { type KeyboardEvent, useEffect, useId, useState } from "react";
import { attempt, Dialog, folded, Keys, showDialog } from "../controls";

export interface Choice {
  title: string;
  run: () => unknown;
  keys?: string;
  /** Other words by which it is found. */
  also?: string;
  /** What kind of thing it is, where it is not a command. */
  note?: string;
}

const MOST_SHOWN = 60;

/** The choices that hold every word of the query. Those that begin with it come first. */
function matching(choices: Choice[], query: string): Choice[] {
  const wanted = folded(query.trim());
  const found = choices.filter(({ title, also = "" }) =>
    wanted.split(/\s+/).every((word) => folded(`${title} ${also}`).includes(word)),
  );
  const rank = ({ title }: Choice) => (folded(title) === wanted ? 0 : folded(title).startsWith(wanted) ? 1 : 2);
  return found.sort((a, b) => rank(a) - rank(b)).slice(0, MOST_SHOWN);
}

interface PaletteProps {
  choices: Choice[];
  /** What can be done with any query at all. */
  lastChoice?: (query: string) => Choice | Choice[];
  /** For a choice among other things than commands. */
  question?: { title: string; label: string };
  close: (choice?: Choice) => void;
}

function Palette({ choices, lastChoice, question, close }: PaletteProps) {
  const id = useId();
  const [query, setQuery] = useState("");
  const [index, setIndex] = useState(0);
  const shown = [...matching(choices, query), ...(lastChoice && query.trim() ? [lastChoice(query.trim())].flat() : [])];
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
    <Dialog
      title={question?.title ?? "Search"}
      size="medium"
      onClose={() => close()}
      onSubmit={() => close(shown[index])}
    >
      <div className="input row">
        <Search aria-hidden />
        <input
          role="combobox"
          aria-label={question?.label ?? "Search and commands"}
          aria-expanded
          aria-controls={id}
          aria-activedescendant={shown[index] && `${id}-${index}`}
          placeholder={question?.label ?? "A command, a title, a name, some words or a question"}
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

export async function showPalette(
  choices: Choice[],
  lastChoice?: PaletteProps["lastChoice"],
  question?: PaletteProps["question"],
): Promise<void> {
  const chosen = await showDialog<Choice>((close) => <Palette {...{ choices, lastChoice, question, close }} />);
  if (chosen) attempt(chosen.run);
}
