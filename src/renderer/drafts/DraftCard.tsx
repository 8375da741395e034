import { Decoration } from "prosemirror-view";
import { useEffect, useRef } from "react";
import { useStore } from "zustand";
import { attempt, Button, counted, Notice } from "../controls";
import { positionAt, seamAt, textOf } from "../editor";
import { GoalMark } from "../goals";
import { EngineFailure } from "../models";
import { type SceneDocument, useWorkspace } from "../project";
import { endOfAsked } from "./anchor";
import { drafterOf, type Passage } from "./drafter";
import { DraftText } from "./DraftText";

const marker = () => Object.assign(document.createElement("span"), { className: "draft-marker" });

/** Says where the passage would go, once that is no longer simply the end of the scene. */
function Whereabouts({ document, passage: { asked, following } }: { document: SceneDocument; passage: Passage }) {
  const doc = useStore(document.store, ({ editor }) => editor.doc);
  const end = endOfAsked(asked, textOf(doc));
  const at = end !== null && end < textOf(doc).length ? seamAt(doc, positionAt(doc, end)) : null;
  useEffect(() => {
    if (at === null) return;
    document.draw("draft", [Decoration.widget(at, marker, { key: "draft", side: -1 })]);
    return () => document.draw("draft", []);
  }, [document, at]);
  if (end === null) return <Notice>The words that this followed have changed, so it would go at the end.</Notice>;
  return (
    at !== null && (
      <Notice>{following ? "This" : "You have written on since, so this"} would go in at the blue mark.</Notice>
    )
  );
}

/** The page scrolls to a draft once, as it begins, and never takes the caret from the text. */
const shown = new WeakSet<AbortController>();

function Card({ document, passage }: { document: SceneDocument; passage: Passage }) {
  const workspace = useWorkspace();
  const drafter = drafterOf(workspace);
  const { sentences, goals, writing, error } = passage;
  const unmet = goals.filter(({ met }) => !met).length;
  const goOn = () => attempt(() => drafter.write(document, passage));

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
      <p className="label" role="status">
        {writing ? "Drafting. You can write on meanwhile." : "A draft. It is not in your scene yet."}
      </p>
      {sentences.length > 0 && (
        <DraftText
          sentences={sentences}
          onKeep={(count, redraft) => attempt(() => drafter.keep(document, passage, count, redraft))}
        />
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
        <Notice>The scene meets these goals already.</Notice>
      )}
      {sentences.length > 0 && <Whereabouts document={document} passage={passage} />}
      <div className="row draft-actions">
        {!writing && sentences.length > 0 && (
          <>
            <Button kind="primary" onClick={() => drafter.accept(document, passage)}>
              Add to the scene
            </Button>
            <Button onClick={() => drafter.setAside(document, passage)}>Keep as an alternative</Button>
            <Button
              onClick={() =>
                attempt(() => (passage.following ? drafter.keep(document, passage, 0, true) : drafter.draft(document)))
              }
            >
              Try another
            </Button>
          </>
        )}
        <Button
          kind="quiet"
          keys={writing && "Escape"}
          onClick={() => (writing ? drafter.stop(document.id) : drafter.discard(document))}
        >
          {writing ? "Stop" : "Discard"}
        </Button>
      </div>
    </section>
  );
}

/** The passage drafted for a scene, to be read before it goes in. */
export function DraftCard({ document }: { document: SceneDocument }) {
  const passage = useStore(drafterOf(useWorkspace()).store, (passages) => passages[document.id]);
  return passage && <Card document={document} passage={passage} />;
}
