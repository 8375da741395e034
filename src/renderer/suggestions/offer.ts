import { closeHistory } from "prosemirror-history";
import type { Node } from "prosemirror-model";
import { Decoration } from "prosemirror-view";
import { createStore } from "zustand";
import type { Suggestion } from "../../shared/story";
import { ask } from "../bridge";
import { insertJoint, type Joint, jointAt, schema, seamAt } from "../editor";
import { type Workspace, perWorkspace, type SceneDocument } from "../project";
import { directionOf, requestAtCaret } from "./direction";
import { readAhead } from "./read-ahead";

export type Size = "sentence" | "paragraph";

export interface Option extends Suggestion {
  joint: Joint;
  /** The words of the goal that it aims at. */
  goal: string | undefined;
}

/** Suggestions for one place in one state of one scene. Any change to those ends it, so it can never be misplaced. */
export interface Offer {
  document: SceneDocument;
  doc: Node;
  caret: number;
  /** Where the sentence would go. */
  at: number;
  size: Size;
  /** Null until they have come. */
  options: Option[] | null;
  /** Until then, those of one candidate, which may yet lose. */
  firstWords?: string;
  chosen: number;
  error?: unknown;
}

const ghost = ({ joint: { at, lead, text, trail }, startsParagraph }: Option) =>
  Decoration.widget(
    at,
    () =>
      Object.assign(document.createElement("span"), {
        className: startsParagraph ? "ghost apart" : "ghost",
        textContent: lead + text + trail,
      }),
    { side: 1, marks: [] },
  );

class Suggester {
  readonly store = createStore<{ offer: Offer | null }>(() => ({ offer: null }));
  private stopWatching = () => {};
  private stopReadingAhead = () => {};

  constructor(private readonly workspace: Workspace) {
    workspace.project.signal.addEventListener("abort", () => (this.dismiss(), this.stopReadingAhead()));
  }

  get offer(): Offer | null {
    return this.store.getState().offer;
  }

  /** Asks for three at the caret, in place of any on offer and by default of their size. */
  async suggest(size = this.offer?.size ?? "sentence"): Promise<void> {
    const { workspace } = this;
    const document = workspace.typingIn;
    if (!document) return;
    workspace.set({ view: "write" });
    workspace.uncoverPage();
    document.summon();
    const { doc, selection } = document.state;
    const at = seamAt(doc, selection.to);
    const offer = { document, doc, caret: selection.head, at, size, options: null, chosen: 0 };
    const signal = this.begin(offer);
    try {
      const request = { ...requestAtCaret(workspace, document), size };
      this.stopReadingAhead();
      if (!request.server) this.stopReadingAhead = readAhead(workspace, document, size);
      const { open, goals } = request;
      const report = (firstWords: string) => this.show({ ...offer, firstWords });
      const suggestions = await ask("book.suggest", request, { signal, report });
      const context = {
        quotes: workspace.project.state.project.settings.quotes,
        story: [open, ...goals].map(({ text }) => text).join("\n"),
      };
      const place = doc.resolve(at);
      const isAfterText = place.parent.isTextblock && place.parentOffset > 0;
      const options = suggestions.map((suggestion) => ({
        ...suggestion,
        startsParagraph: suggestion.startsParagraph && isAfterText,
        joint: jointAt(doc, at, suggestion.text, context, suggestion.continues),
        goal: goals.find(({ id }) => id === suggestion.aim?.goalId)?.text,
      }));
      if (!signal.aborted) this.show({ ...offer, options });
    } catch (error) {
      if (!signal.aborted) this.show({ ...offer, error });
    }
  }

  choose(index: number): void {
    const count = this.offer?.options?.length;
    if (this.offer && count) this.show({ ...this.offer, chosen: (index + count) % count });
  }

  accept(index = this.offer?.chosen ?? 0): void {
    const { offer } = this;
    const option = offer?.options?.[index];
    if (offer && option) this.insert(offer.document, option, option.joint.text);
  }

  /** Takes the first word of the chosen sentence, and keeps the rest on offer. */
  acceptWord(): void {
    const { offer } = this;
    const option = offer?.options?.[offer.chosen];
    if (!offer || !option) return;
    const { document, size } = offer;
    const word = /^\s*\S+/.exec(option.joint.text)![0];
    const rest = option.joint.text.slice(word.length);
    this.insert(document, option, word);
    if (!rest) return;
    const { doc, selection } = document.state;
    const at = selection.head;
    const options = [{ ...option, startsParagraph: false, joint: { at, lead: "", text: rest, trail: "" } }];
    this.begin({ document, doc, caret: at, at, size, options, chosen: 0 });
  }

  dismiss(): void {
    const { offer } = this;
    this.stopWatching();
    this.store.setState({ offer: null });
    offer?.document.draw("suggestion", []);
  }

  private insert(document: SceneDocument, { joint, startsParagraph }: Option, text: string): void {
    this.dismiss();
    directionOf(this.workspace).setState({ instruction: "" });
    const change = insertJoint(document.state, { ...joint, text, ...(startsParagraph && { lead: "" }) });
    document.dispatch(startsParagraph ? change.split(joint.at, 1, [{ type: schema.nodes.paragraph }]) : change);
    document.dispatch(closeHistory(document.state.tr));
  }

  /** Shows an offer until its text, its caret or its scene changes. The signal aborts then. */
  private begin(offer: Offer): AbortSignal {
    this.dismiss();
    const controller = new AbortController();
    const { document, doc, caret } = offer;
    const check = () => {
      const isStill = document.state.doc === doc && document.state.selection.head === caret;
      if (!isStill || this.workspace.typingIn !== document || this.workspace.state.view !== "write") this.dismiss();
    };
    const unsubscribes = [document.store.subscribe(check), this.workspace.store.subscribe(check)];
    this.stopWatching = () => {
      controller.abort();
      for (const unsubscribe of unsubscribes) unsubscribe();
    };
    this.show(offer);
    return controller.signal;
  }

  private show(offer: Offer): void {
    const option = offer.options?.[offer.chosen];
    offer.document.draw("suggestion", option ? [ghost(option)] : []);
    this.store.setState({ offer });
  }
}

export const suggesterOf = perWorkspace((workspace) => new Suggester(workspace));
