import { closeHistory } from "prosemirror-history";
import type { EditorState } from "prosemirror-state";
import { useEffect, useState } from "react";
import { messageOf } from "../../shared/problem";
import { Button, Dialog, Field, Notice, showDialog } from "../controls";
import { replaceWords } from "../editor";
import type { Workspace } from "../project";
import { type Speller, spellerOf } from "./speller";
import { type Synonyms, synonymsOf } from "./synonyms";
import { inCaseOf, plainForm, wordsOf } from "./words";

function useSynonyms(word: string, before: string, speller: Speller) {
  const [found, setFound] = useState<{ word?: string; senses?: Synonyms[]; problem?: string }>({});
  useEffect(() => {
    if (!word) return;
    const controller = new AbortController();
    const { signal } = controller;
    synonymsOf(word, before, speller, signal).then(
      (senses) => signal.aborted || setFound({ word, senses }),
      (error) => signal.aborted || setFound({ word, problem: messageOf(error) }),
    );
    return () => controller.abort();
  }, [word, before, speller]);
  return { senses: (word && found.senses) || [], problem: found.problem, loading: found.word !== word };
}

interface ThesaurusProps {
  word: string;
  /** The text of its paragraph before it. */
  before: string;
  speller: Speller;
  close: (chosen?: string) => void;
}

/** Closes with the word that was chosen, if any. */
function Thesaurus({ word, before, speller, close }: ThesaurusProps) {
  const [typed, setTyped] = useState(word);
  const wanted = plainForm(typed.trim()).toLowerCase();
  const { senses, problem, loading } = useSynonyms(wanted, before, speller);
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
  const from = touched[0]?.start ?? start;
  // A possessive's ending stays where it is.
  const words = text.slice(from, last?.end ?? start).replace(/['’]s$/, "");
  return {
    text: words,
    before: text.slice(0, from),
    from: $from.start() + from,
    to: $from.start() + from + words.length,
  };
}

export async function showThesaurus(workspace: Workspace): Promise<void> {
  const document = workspace.typingIn;
  const doc = document?.state.doc;
  const words = document && wordsAt(document.state.selection);
  const chosen = await showDialog<string>((close) => (
    <Thesaurus
      word={words?.text ?? ""}
      before={words?.before ?? ""}
      speller={spellerOf(workspace.project)}
      close={close}
    />
  ));
  if (!chosen || !words || document.state.doc !== doc) return;
  const text = inCaseOf(words.text, chosen).replaceAll("'", "’");
  document.dispatch(replaceWords(closeHistory(document.state.tr), words.from, words.to, text));
  document.summon();
}
