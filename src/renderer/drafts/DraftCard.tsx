import { ChevronLeft, ChevronRight } from "lucide-react";
import { Decoration } from "prosemirror-view";
import { useEffect, useMemo, useRef } from "react";
import { useStore } from "zustand";
import { attempt, Button, counted, IconButton, Notice } from "../controls";
import { positionAt, seamAt, textOf } from "../editor";
import { GoalMark } from "../goals";
import { EngineFailure } from "../models";
import { type SceneDocument, useWorkspace } from "../project";
import { placeOf } from "./anchor";
import { drafterOf, type Drafting } from "./drafter";
import { DraftText } from "./DraftText";
import { type Passage, passagesIn } from "./passages";

const marker = () => Object.assign(document.createElement("span"), { className: "draft-marker" });

/** Says where the passage would go, once that is no longer simply the end of the scene. */
function Whereabouts({ document, passage: { anchor, isBridge } }: { document: SceneDocument; passage: Passage }) {
  const doc = useStore(document.store, ({ editor }) => editor.doc);
  const end = placeOf(anchor, textOf(doc));
  const at = end !== null && end < textOf(doc).length ? seamAt(doc, positionAt(doc, end)) : null;
  useEffect(() => {
    if (at === null) return;
    document.draw("draft", [Decoration.widget(at, marker, { key: "draft", side: -1 })]);
    return () => document.draw("draft", []);
  }, [document, at]);
  if (end === null) return <Notice>The words that this followed have changed, so it would go at the end.</Notice>;
  return (
    at !== null && (
      <Notice>{isBridge ? "This" : "You have written on since, so this"} would go in at the blue mark.</Notice>
    )
  );
}

/** The page scrolls to a draft once, as it begins, and never takes the caret from the text. */
const shown = new WeakSet<AbortController>();

interface CardProps {
  document: SceneDocument;
  /** All that can be shown, oldest first, and the one that is. */
  passages: Passage[];
  passage: Passage;
  drafting: Drafting;
}

function Pager({ document, passages, passage }: Omit<CardProps, "drafting">) {
  const drafter = drafterOf(useWorkspace());
  const index = passages.indexOf(passage);
  const turn = (by: number) => () => drafter.show(document.id, passages.at((index + by) % passages.length)!);
  return (
    <div className="row caption">
      <IconButton icon={ChevronLeft} label="Previous draft" onClick={turn(-1)} />
      <span role="status">{`${index + 1} of ${passages.length}`}</span>
      <IconButton icon={ChevronRight} label="Next draft" onClick={turn(1)} />
    </div>
  );
}

function Card({ document, passages, passage, drafting }: CardProps) {
  const drafter = drafterOf(useWorkspace());
  const { sentences, goals } = passage;
  const { writing, forming, error } = drafting;
  const unmet = goals.filter(({ met }) => !met).length;
  const isFruitless = passage.isBridge || goals.every(({ isForbidden }) => isForbidden);
  const goOn = () => attempt(() => drafter.write(document, drafting.attempt ?? passage));

  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    const card = ref.current!;
    if (!writing) return;
    if (!shown.has(writing)) card.scrollIntoView({ block: "nearest" });
    shown.add(writing);
    const onKey = ({ key, isComposing }: KeyboardEvent) =>
      key === "Escape" && !isComposing && drafter.stop(document.id);
    const editor = card.parentElement!;
    editor.addEventListener("keydown", onKey);
    return () => editor.removeEventListener("keydown", onKey);
  }, [drafter, document, writing]);

  return (
    <section ref={ref} className="draft raised stack" aria-label="Draft">
      <div className="row spread">
        <p className="label" role="status">
          {writing ? "Drafting. You can write on meanwhile." : "A draft. It is not in your scene yet."}
        </p>
        {!writing && passages.length > 1 && <Pager {...{ document, passages, passage }} />}
      </div>
      {sentences.length > 0 && (
        <DraftText
          sentences={sentences}
          onKeep={(count, redraft) => attempt(() => drafter.keep(document, passage, count, redraft))}
        />
      )}
      {forming && (
        <p className="draft-text draft-forming" aria-hidden>
          {forming.text.trim()}
        </p>
      )}
      {!writing && sentences.length > 1 && (
        <p className="caption">Pick a sentence to redraft after it, or to see why it won.</p>
      )}
      <ul className="stack tight">
        {goals.map(({ id, text, met }) => (
          <li key={id} className="draft-goal">
            <GoalMark met={met} /> {text}
          </li>
        ))}
      </ul>
      {error !== undefined && <EngineFailure error={error} retry={goOn} />}
      {!writing && error === undefined && unmet > 0 && (
        <Notice action={{ label: "Keep going", run: goOn }}>
          Stopped after {counted(sentences.length, "sentence")}, with {counted(unmet, "goal")} unmet.
        </Notice>
      )}
      {!writing && error === undefined && unmet === 0 && sentences.length === 0 && (
        <Notice action={isFruitless ? { label: "Try again", run: goOn } : undefined}>
          {passage.isBridge
            ? "Nothing that was written led into the text after the caret."
            : isFruitless
              ? "Nothing that was written was fit to keep."
              : "The scene meets these goals already."}
        </Notice>
      )}
      {sentences.length > 0 && <Whereabouts document={document} passage={passage} />}
      <div className="row draft-actions">
        {!writing && sentences.length > 0 && (
          <>
            <Button kind="primary" once onClick={() => drafter.accept(document, passage)}>
              Add to the scene
            </Button>
            <Button once onClick={() => drafter.setAside(document, passage)}>
              Keep as an alternative
            </Button>
            <Button once onClick={() => attempt(() => drafter.tryAnother(document, passage))}>
              Try another
            </Button>
          </>
        )}
        <Button
          kind="quiet"
          once
          keys={writing && "Escape"}
          onClick={() => (writing ? drafter.stop(document.id) : drafter.discard(document, passage))}
        >
          {writing ? "Stop" : "Discard"}
        </Button>
      </div>
    </section>
  );
}

/** The passages drafted for a scene, one at a time, to be read before any goes in. */
export function DraftCard({ document }: { document: SceneDocument }) {
  const stored = useStore(document.store, ({ waiting }) => waiting.draft);
  const waiting = useMemo(() => passagesIn(stored), [stored]);
  const drafting = useStore(drafterOf(useWorkspace()).store, (scenes) => scenes[document.id]) ?? {};
  const { attempt, error, shownId } = drafting;
  // A try that has failed with nothing new gives way to what was waiting.
  const isUnkept = attempt && !waiting.some(({ id }) => id === attempt.id) && (!error || waiting.length === 0);
  const passages = isUnkept ? [...waiting, attempt] : waiting;
  const passage = passages.find(({ id }) => id === shownId) ?? passages.at(-1);
  return passage && <Card {...{ document, passages, passage, drafting }} />;
}
