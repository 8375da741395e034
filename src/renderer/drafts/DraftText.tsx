import { Fragment, useEffect, useRef, useState } from "react";
import type { DraftSentence } from "../../shared/story";
import { borrowKeys } from "../commands";
import { attempt, Button } from "../controls";
import { retype } from "../editor";
import { useProject } from "../project";
import { showWhy } from "../suggestions";

interface DraftTextProps {
  sentences: DraftSentence[];
  /** Drops all after so many sentences, and with `redraft` writes on from there. */
  onKeep: (count: number, redraft: boolean) => void;
}

/** A draft's paragraphs. Any sentence can be picked, to ask why it won or to keep the draft up to it. */
export function DraftText({ sentences, onKeep }: DraftTextProps) {
  const quotes = useProject((state) => state.project.settings.quotes);
  const [picked, setPicked] = useState<{ index: number; text: string }>();
  const starts = [...sentences.keys()].filter((index) => index === 0 || sentences[index]?.startsParagraph);
  // While it streams, a later report may replace the sentence.
  const chosen = picked && sentences[picked.index]?.text === picked.text ? picked.index : -1;

  const ref = useRef<HTMLDivElement>(null);
  const sentence = sentences[chosen];
  useEffect(
    () => sentence && borrowKeys({ F1: () => showWhy(sentence) }, () => ref.current!.matches(":focus-within")),
    [sentence],
  );

  function sentenceAt(index: number) {
    const { text, continues } = sentences[index]!;
    const pick = () => setPicked(index === chosen ? undefined : { index, text });
    return (
      <Fragment key={index}>
        {continues ? "…" : " "}
        <span
          role="button"
          tabIndex={0}
          aria-pressed={index === chosen}
          onClick={pick}
          onKeyDown={(event) => /^(Enter| )$/.test(event.key) && (event.preventDefault(), pick())}
        >
          {retype(text.trim(), "", quotes)}
        </span>
      </Fragment>
    );
  }
  const keep = (redraft: boolean) => () => (setPicked(undefined), onKeep(chosen + 1, redraft));

  return (
    <div ref={ref} className="draft-text">
      {starts.map((start, paragraph) => {
        const own = [...sentences.keys()].slice(start, starts[paragraph + 1]);
        return (
          <Fragment key={start}>
            <p>{own.map(sentenceAt)}</p>
            {own.includes(chosen) && (
              <div className="row draft-choices" role="group" aria-label="This sentence">
                <Button onClick={keep(true)}>Redraft after this</Button>
                <Button onClick={keep(false)}>Keep up to here</Button>
                <Button kind="quiet" onClick={() => attempt(() => showWhy(sentences[chosen]!))}>
                  Why this?
                </Button>
              </div>
            )}
          </Fragment>
        );
      })}
    </div>
  );
}
