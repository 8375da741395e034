import { closeHistory } from "prosemirror-history";
import type { EditorState } from "prosemirror-state";
import { useState } from "react";
import { useAnswer } from "../bridge";
import { Button, Dialog, Field, Notice, showDialog } from "../controls";
import type { Desk } from "../project";
import { inCaseOf, plainForm, wordsOf } from "./words";

/** Closes with the word that was chosen, if any. */
function Thesaurus({ word, close }: { word: string; close: (chosen?: string) => void }) {
  const [typed, setTyped] = useState(word);
  const wanted = plainForm(typed.trim()).toLowerCase();
  const { value, problem, loading } = useAnswer("knowledge.thesaurus", wanted ? { word: wanted } : null);
  const senses = (wanted && value ? value : [])
    .map((sense) => ({ ...sense, words: sense.words.filter((other) => other.toLowerCase() !== wanted) }))
    .filter(({ words }) => words.length > 0);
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
          {senses.map(({ partOfSpeech, gloss, words }, index) => (
            <li key={index} className="stack tight">
              <p className="caption">
                <b>{partOfSpeech}</b> · {gloss}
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

export async function showThesaurus(desk: Desk): Promise<void> {
  const document = desk.typingIn;
  const doc = document?.state.doc;
  const words = document && wordsAt(document.state.selection);
  const chosen = await showDialog<string>((close) => <Thesaurus word={words?.text ?? ""} close={close} />);
  if (!chosen || !words || document.state.doc !== doc) return;
  const text = inCaseOf(words.text, chosen).replaceAll("'", "’");
  document.dispatch(closeHistory(document.state.tr).insertText(text, words.from, words.to));
  document.summon();
}
