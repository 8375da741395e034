/** Underlines that are drawn at each pause in typing, and follow the text meanwhile. Spelling and grammar each have a set. */
import type { Node } from "prosemirror-model";
import { Plugin, PluginKey } from "prosemirror-state";
import { Decoration, DecorationSet, type EditorView } from "prosemirror-view";
import type { Span } from "../../shared/story";
import { attempt } from "../controls";
import type { Workspace } from "../project";

export interface Range {
  from: number;
  to: number;
}

/** Whatever finds the mistakes. All its slow work is in a worker. */
export interface Proofreader<Mistake extends Span> {
  /** Each is called when what it says of a block may have changed. */
  readonly listeners: Set<() => void>;
  /** Checks some of the blocks that it has not seen, taking them in order, and says whether that was all of them. */
  check(blocks: Node[]): Promise<boolean>;
  /** Those of a block that has been checked. */
  mistakesIn(block: Node): Mistake[];
}

export interface Underlining<Mistake extends Span> {
  attributes: { class: string; "aria-invalid": "spelling" | "grammar" };
  pauseMs: number;
  /** Shows what can be done about a mistake. */
  offer: (view: EditorView, mistake: Mistake & Range) => Promise<void>;
}

export class Underlines<Mistake extends Span> {
  readonly plugin: Plugin;
  private readonly key = new PluginKey<DecorationSet>("underlines");
  private readonly views = new Set<EditorView>();

  constructor(
    private readonly proofreader: Proofreader<Mistake>,
    private readonly underlining: Underlining<Mistake>,
  ) {
    const { key } = this;
    this.plugin = new Plugin({
      key,
      state: {
        init: () => DecorationSet.empty,
        apply: (tr, drawn) => (tr.getMeta(key) as DecorationSet | undefined) ?? drawn.map(tr.mapping, tr.doc),
      },
      view: (view) => this.watch(view),
      props: {
        decorations: (state) => key.getState(state),
        handleDOMEvents: { contextmenu: (view, event) => this.onMenu(view, event) },
      },
    });
  }

  viewIn(workspace: Workspace): EditorView | undefined {
    return [...this.views].find(({ state }) => state.doc === workspace.typingIn?.state.doc);
  }

  /** Offers the mistake at the caret or the next after it, going round to the top. Says whether there is one. */
  async offerNext(view: EditorView): Promise<boolean> {
    for (let isDone = false; !isDone;) isDone = await this.checkFromCaret(view);
    const { doc, selection } = view.state;
    const all = this.mistakesOf(doc);
    const next = all.find(({ to }) => (selection.empty ? to >= selection.to : to > selection.to)) ?? all[0];
    if (next && !view.isDestroyed) {
      view.focus();
      await this.underlining.offer(view, next);
    }
    return next !== undefined;
  }

  private mistakesOf(doc: Node): (Mistake & Range)[] {
    const found: (Mistake & Range)[] = [];
    doc.forEach((block, position) => {
      for (const mistake of this.proofreader.mistakesIn(block))
        found.push({ ...mistake, from: position + 1 + mistake.start, to: position + 1 + mistake.end });
    });
    return found;
  }

  private checkFromCaret({ state: { doc, selection } }: EditorView): Promise<boolean> {
    const caret = selection.$head.index(0);
    const nearestFirst = [...doc.children.keys()].sort((a, b) => Math.abs(a - caret) - Math.abs(b - caret));
    return this.proofreader.check(nearestFirst.map((index) => doc.child(index)));
  }

  /** Leaves out whatever ends at `typingAt`, for it is still being typed. */
  private draw(view: EditorView, typingAt: number | null): void {
    const { doc, tr } = view.state;
    const ranges = this.mistakesOf(doc).filter(({ to }) => to !== typingAt);
    const outline = (list: Range[]) => list.map(({ from, to }) => `${from}-${to}`).join();
    if (outline(ranges) === outline(this.key.getState(view.state)?.find() ?? [])) return;
    const decorations = ranges.map(({ from, to }) => Decoration.inline(from, to, this.underlining.attributes));
    view.dispatch(tr.setMeta(this.key, DecorationSet.create(doc, decorations)));
  }

  private watch(view: EditorView) {
    const { pauseMs } = this.underlining;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let typingAt: number | null = null;
    let due = 0;

    const underline = async () => {
      const round = due;
      for (let isDone = false; !isDone;) {
        isDone = await this.checkFromCaret(view);
        if (view.isDestroyed || due !== round) return;
        if (view.composing) return schedule();
        this.draw(view, typingAt);
      }
    };
    function onTime() {
      const wait = due - performance.now();
      timer = wait > 0 ? setTimeout(onTime, wait) : undefined;
      // A checker that has failed says so when it is asked for by name, and never interrupts typing.
      if (!timer) underline().catch(() => {});
    }
    /** A key only moves the deadline. */
    function schedule() {
      due = performance.now() + pauseMs;
      timer ??= setTimeout(onTime, pauseMs);
    }

    this.views.add(view);
    this.proofreader.listeners.add(schedule);
    schedule();
    return {
      update({ state }: EditorView, old: EditorView["state"]) {
        const edited = state.doc !== old.doc;
        if (!edited && (typingAt === null || typingAt === state.selection.head)) return;
        typingAt = edited ? state.selection.head : null;
        schedule();
      },
      destroy: () => {
        clearTimeout(timer);
        this.views.delete(view);
        this.proofreader.listeners.delete(schedule);
      },
    };
  }

  private onMenu(view: EditorView, event: MouseEvent): boolean {
    // The menu key reports no button, and means the word at the caret.
    const clicked = event.button >= 0 && event.target instanceof Element ? event.target : null;
    if (clicked && !clicked.closest(`.${this.underlining.attributes.class}`)) return false;
    const position = clicked ? view.posAtDOM(clicked, 0) : view.state.selection.head;
    const mistake = this.mistakesOf(view.state.doc).findLast(({ from, to }) => from <= position && position <= to);
    if (!mistake) return false;
    event.preventDefault();
    attempt(() => this.underlining.offer(view, mistake));
    return true;
  }
}
