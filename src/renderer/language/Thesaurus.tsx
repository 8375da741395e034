import { closeHistory } from "prosemirror-history";
import type { EditorState } from "prosemirror-state";
import { useState } from "react";
import type { Edge } from "../../shared/knowledge";
import { useAnswer } from "../bridge";
import { Button, Dialog, Field, Notice, showDialog } from "../controls";
import type { Workspace } from "../project";
import { inCaseOf, plainForm, wordsOf } from "./words";

const MOST_NEIGHBOURS = 150;

/** WordNet gives "walk" hardly any synonyms, but many kinds: "amble", "trudge". All the edges meet at the word. */
function neighboursIn(edges: Edge[]): string[] {
  const ends = [edges[0]?.start, edges[0]?.end];
  const word = ends.find((each) => edges.every(({ start, end }) => start === each || end === each));
  const neighbours = edges.flatMap(({ start, relation, end, source }) => {
    if (source !== "WordNet") return [];
    return relation === "SimilarTo" ? [start, end] : relation === "IsA" && end === word ? [start] : [];
  });
  return [...new Set(neighbours)].filter((other) => other !== word).slice(0, MOST_NEIGHBOURS);
}

/** Closes with the word that was chosen, if any. */
function Thesaurus({ word, close }: { word: string; close: (chosen?: string) => void }) {
  const [typed, setTyped] = useState(word);
  const wanted = plainForm(typed.trim()).toLowerCase();
  const { value, problem, loading } = useAnswer("knowledge.thesaurus", wanted ? { word: wanted } : null);
  const edges = useAnswer("knowledge.related", wanted ? { word: wanted } : null).value ?? [];
  const groups = [
    ...(value ?? []).map(({ partOfSpeech, gloss, words }) => ({ name: partOfSpeech, gloss, words })),
    { name: "related", gloss: "close in meaning, or more exact", words: neighboursIn(edges) },
  ];
  const senses = groups.filter(({ words }) => wanted && words.length > 0);
  const waiting = !wanted
    ? "Type a word to look up."
    : loading
      ? "Looking it up…"
      : `No other words for “${typed.trim()}”.`;

  return (
    <Dialog title="Thesaurus" size="medium" onClose={() => close()}>
      <Field
        label="Word"
        hint={
          word
            ? `The word that you choose takes the place of “${word}”.`
            : "The word that you choose goes in at the caret."
        }
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <div className="senses">
        {problem ? <Notice failure>{problem}</Notice> : senses.length === 0 && <Notice>{waiting}</Notice>}
        <ul aria-label="Meanings">
          {senses.map(({ name, gloss, words }, index) => (
            <li key={index} className="stack tight">
              <p className="caption">
                <b>{name}</b> · {gloss}
              </p>
              <div className="sense-words row">
                {words.map((other) => (
                  <Button key={other} onClick={() => close(other)}>
                    {other}
                  </Button>
                ))}
              </div>
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}

const MOST_WORDS = 4;

/** The few words that are selected, or else the one at the caret. */
function wordsAt({ $from, $to }: EditorState["selection"]) {
  const text = $from.parent.isTextblock ? $from.parent.textBetween(0, $from.parent.content.size, "", "\n") : "";
  const [start, end] = [$from.parentOffset, $from.sameParent($to) ? $to.parentOffset : $from.parentOffset];
  const touched = wordsOf(text).filter((word) =>
    start === end ? word.start <= start && start <= word.end : word.start < end && start < word.end,
  );
  const last = touched.length > MOST_WORDS ? touched[0] : touched.at(-1);
  const [from, to] = [touched[0]?.start ?? start, last?.end ?? start];
  return { text: text.slice(from, to), from: $from.start() + from, to: $from.start() + to };
}

export async function showThesaurus(workspace: Workspace): Promise<void> {
  const document = workspace.typingIn;
  const doc = document?.state.doc;
  const words = document && wordsAt(document.state.selection);
  const chosen = await showDialog<string>((close) => <Thesaurus word={words?.text ?? ""} close={close} />);
  if (!chosen || !words || document.state.doc !== doc) return;
  const text = inCaseOf(words.text, chosen).replaceAll("'", "’");
  document.dispatch(closeHistory(document.state.tr).insertText(text, words.from, words.to));
  document.summon();
}
