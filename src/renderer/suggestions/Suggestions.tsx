import { CircleDot, MoveRight } from "lucide-react";
import type { EditorView } from "prosemirror-view";
import { useEffect, useLayoutEffect, useRef } from "react";
import { useStore } from "zustand";
import { borrowKeys } from "../commands";
import { attempt, Button, Keys, Notice } from "../controls";
import { PathLine } from "../goals";
import { EngineFailure } from "../models";
import { type SceneDocument, useWorkspace } from "../project";
import { type Offer, type Option, suggesterOf } from "./offer";
import { showWhy } from "./Why";

function Reason({ option: { aim, goal, path } }: { option: Option }) {
  return (
    <div className="reason row spread caption">
      {aim && goal ? (
        <span className="row aim">
          {aim.meets ? <CircleDot aria-hidden /> : <MoveRight aria-hidden />}
          <span className="truncate">
            {aim.meets ? "Meets" : "Toward"} <b>{goal}</b>
          </span>
        </span>
      ) : (
        <span>Follows from the scene</span>
      )}
      {path && <PathLine path={path} />}
    </div>
  );
}

function Options({ offer: { options, firstWords, chosen, error } }: { offer: Offer }) {
  const suggester = suggesterOf(useWorkspace());
  const again = () => suggester.suggest();
  if (error !== undefined) return <EngineFailure error={error} retry={again} />;
  if (options?.length === 0) return <Notice action={{ label: "Try again", run: again }}>Nothing good came.</Notice>;
  if (!options) {
    return (
      <div role="status" aria-label="Writing three suggestions">
        {firstWords ? (
          <p className="suggestion passage forming" aria-hidden>
            {firstWords}
          </p>
        ) : (
          <div className="suggestion waiting" />
        )}
        <div className="suggestion waiting" />
        <div className="suggestion waiting" />
      </div>
    );
  }
  return (
    <ul role="listbox" aria-label="Suggestions">
      {options.map((option, index) => (
        <li
          key={index}
          role="option"
          aria-selected={index === chosen}
          className="suggestion"
          onClick={() => suggester.accept(index)}
        >
          <div className="row spread">
            <p className="passage">{option.joint.text.trim()}</p>
            {index === chosen && <Keys keys="Tab" />}
          </div>
          <Reason option={option} />
        </li>
      ))}
    </ul>
  );
}

const Hint = ({ keys, children }: { keys: string[]; children: string }) => (
  <span className="row">
    {keys.map((key) => (
      <Keys key={key} keys={key} />
    ))}
    {children}
  </span>
);

/** The caret stays in the text, so the keys are taken from the editor before it sees them. */
function useOfferKeys(view: EditorView, isReady: boolean): void {
  const suggester = suggesterOf(useWorkspace());
  useEffect(() => {
    const step = (by: number) => () => suggester.choose((suggester.offer?.chosen ?? 0) + by);
    const keys: Record<string, () => unknown> = {
      Escape: () => suggester.dismiss(),
      ...(isReady && {
        Down: step(1),
        Up: step(-1),
        Tab: () => suggester.accept(),
        F1: () => showWhy(suggester.offer!.options![suggester.offer!.chosen]!),
        "Mod+Right": () => suggester.acceptWord(),
      }),
    };
    return borrowKeys(keys, () => view.hasFocus());
  }, [suggester, view, isReady]);
}

function Popover({ offer, view }: { offer: Offer; view: EditorView }) {
  const ref = useRef<HTMLDivElement>(null);
  const chosen = offer.options?.[offer.chosen];
  const suggester = suggesterOf(useWorkspace());
  const other = offer.size === "sentence" ? "paragraph" : "sentence";
  useOfferKeys(view, chosen !== undefined);

  // It sits under the line where the sentence would end. It never moves up, so the rows hold still under the keys.
  useLayoutEffect(() => {
    const popover = ref.current!;
    const bottom =
      view.dom.querySelector(".ghost")?.getBoundingClientRect().bottom ?? view.coordsAtPos(offer.at).bottom;
    const top = bottom - popover.parentElement!.getBoundingClientRect().top;
    popover.style.top = `${offer.chosen > 0 ? Math.max(top, parseFloat(popover.style.top)) : top}px`;
    popover.scrollIntoView({ block: "nearest" });
  }, [offer, view]);

  return (
    <div ref={ref} className="suggestions raised" onMouseDown={(event) => event.preventDefault()}>
      <Options offer={offer} />
      <p className="unseen" role="status">
        {chosen && `${chosen.joint.text} Press Tab to accept.`}
      </p>
      <div className="suggestion-keys row caption">
        {chosen ? (
          <>
            <Hint keys={["Up", "Down"]}>Choose</Hint>
            <Hint keys={["Tab"]}>Accept</Hint>
            <Hint keys={["Mod+Right"]}>One word</Hint>
            <Hint keys={["Mod+Enter"]}>Three more</Hint>
            <Button kind="link" onClick={() => attempt(() => suggester.suggest(other))}>
              {other === "paragraph" ? "Paragraphs" : "Sentences"}
            </Button>
            <Button kind="link" onClick={() => attempt(() => showWhy(chosen))}>
              Why this?
            </Button>
          </>
        ) : (
          !offer.options && offer.error === undefined && <span>Writing…</span>
        )}
        <Hint keys={["Escape"]}>or keep typing</Hint>
      </div>
    </div>
  );
}

/** What is on offer for this scene, if anything is. */
export function Suggestions({ document, view }: { document: SceneDocument; view: EditorView }) {
  const offer = useStore(suggesterOf(useWorkspace()).store, ({ offer }) =>
    offer?.document === document ? offer : null,
  );
  return offer && <Popover offer={offer} view={view} />;
}
