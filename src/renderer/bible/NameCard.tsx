import type { EditorView } from "prosemirror-view";
import { useEffect, useLayoutEffect, useRef } from "react";
import { createPortal } from "react-dom";
import { useStore } from "zustand";
import { distinct } from "../../shared/lists";
import { attempt, Button, counted } from "../controls";
import { askWho, pin } from "../corrections";
import { rangeOf } from "../editor";
import { type SceneDocument, useWorkspace } from "../project";
import { KINDS, type Member, memberOf, useCast } from "../reader";
import { type Card, cardOf, mentionAt } from "./cards";
import { useSheet } from "./use-sheet";

/** How long the pointer must rest, in milliseconds. */
const REST_MS = 450;
const MOST_FACTS = 4;
const GAP = 6;

function Summary({ member }: { member: Member }) {
  const lines = distinct(useSheet(member.id).sheet?.lines ?? [], ({ field }) => field);
  const lasting = [...(member.entry?.facts.map(({ text }) => ({ text, claimedBy: null })) ?? []), ...lines];
  return (
    <>
      <div>
        <p className="caption">{`${KINDS[member.kind].one} · ${counted(member.mentions, "mention")}`}</p>
        <p className="lead">{member.name}</p>
        {member.aliases.length > 0 && <p className="caption truncate">Also called {member.aliases.join(", ")}</p>}
      </div>
      {member.entry?.notes && <p className="quotation card-notes">{member.entry.notes}</p>}
      {lasting.length > 0 && (
        <ul>
          {lasting.slice(0, MOST_FACTS).map(({ text, claimedBy }, place) => (
            <li key={place} className="truncate">
              {text} {claimedBy && <span className="caption">says {claimedBy}</span>}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

function Shown({ card: { mention, takesFocus }, view, close }: { card: Card; view: EditorView; close: () => void }) {
  const workspace = useWorkspace();
  const member = memberOf(useCast(), mention.id);
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!ref.current) return;
    const { left, top, bottom } = view.coordsAtPos(rangeOf(view.state.doc, mention).from, 1);
    const side = bottom > innerHeight * 0.6 ? { bottom: `${innerHeight - top + GAP}px` } : { top: `${bottom + GAP}px` };
    Object.assign(ref.current.style, side, { left: `${Math.min(left, innerWidth - ref.current.offsetWidth - GAP)}px` });
    if (takesFocus) ref.current.focus();
  }, [view, mention, takesFocus]);
  if (!member) return null;

  const act = (run: () => unknown) => () => (close(), view.focus(), attempt(run));
  return createPortal(
    <div
      ref={ref}
      className="name-card raised stack"
      role="dialog"
      aria-label={member.name}
      tabIndex={-1}
      onBlur={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || close()}
      onKeyDown={(event) => {
        if (event.key !== "Escape") return;
        event.stopPropagation();
        view.focus();
      }}
    >
      <Summary member={member} />
      <div className="row card-actions">
        <Button kind="link" onClick={act(() => workspace.showMember(member))}>
          Open in the bible
        </Button>
        <Button kind="link" onClick={act(() => askWho(workspace, mention))}>
          Someone else…
        </Button>
        {mention.pinned && (
          <Button kind="link" onClick={act(() => pin(workspace, mention, null))}>
            Unpin
          </Button>
        )}
      </div>
    </div>,
    document.body,
  );
}

/** Shows the card of a name on which the pointer rests. A key, a click or a scroll puts it away. */
export function NameCard({ document, view }: { document: SceneDocument; view: EditorView }) {
  const workspace = useWorkspace();
  const store = cardOf(workspace);
  const card = useStore(store, ({ card }) => (card?.document === document ? card : null));

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const own = () => (store.getState().card?.document === document ? store.getState().card : null);
    function close(): void {
      clearTimeout(timer);
      timer = undefined;
      if (own()) store.setState({ card: null });
    }
    async function rest(left: number, top: number): Promise<void> {
      // The line may have been redrawn since the pointer came.
      const target = view.dom.ownerDocument.elementFromPoint(left, top);
      if (own()?.takesFocus || target?.closest(".name-card")) return;
      const [resting, place] = [timer, view.dom.contains(target) ? view.posAtCoords({ left, top }) : null];
      const mention = place && (await mentionAt(workspace, document, place.pos));
      if (timer !== resting || view.isDestroyed) return;
      if (!place || !mention?.id || (mention.form !== "name" && !mention.pinned)) return close();
      const near = view.coordsAtPos(place.pos);
      if (Math.abs(near.left - left) > 20 || top < near.top - GAP || top > near.bottom + GAP) return close();
      if (own()?.mention.start !== mention.start) store.setState({ card: { document, mention, takesFocus: false } });
    }
    function onMove({ target, clientX, clientY, buttons }: MouseEvent): void {
      clearTimeout(timer);
      const matters = target instanceof Element && buttons === 0 && (own() || view.dom.contains(target));
      timer = matters ? setTimeout(() => void rest(clientX, clientY), REST_MS) : undefined;
    }

    const ended = new AbortController();
    const options = { signal: ended.signal, passive: true, capture: true };
    addEventListener("mousemove", onMove, options);
    addEventListener("scroll", close, options);
    for (const name of ["keydown", "mousedown"]) view.dom.addEventListener(name, close, options);
    const stop = document.store.subscribe((state, old) => state.editor.doc === old.editor.doc || close());
    return () => (ended.abort(), stop(), close());
  }, [workspace, store, document, view]);

  return (
    card && <Shown key={card.mention.start} card={card} view={view} close={() => store.setState({ card: null })} />
  );
}
