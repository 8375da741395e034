import { Plugin, PluginKey, type Transaction } from "prosemirror-state";
import { type Decoration, DecorationSet } from "prosemirror-view";

/** Things drawn over the text that are no part of it. Each follows edits until it is drawn again. */
const NAMES = ["suggestion", "draft", "ticks", "findings", "found", "marks", "speakers"] as const;
export type Layer = (typeof NAMES)[number];

const keys = new Map(NAMES.map((name) => [name, new PluginKey<DecorationSet>(name)]));

export const layers = [...keys.values()].map(
  (key) =>
    new Plugin({
      key,
      state: {
        init: () => DecorationSet.empty,
        apply: (tr, drawn) => (tr.getMeta(key) as DecorationSet | undefined) ?? drawn.map(tr.mapping, tr.doc),
      },
      props: { decorations: (state) => key.getState(state) },
    }),
);

export const drawLayer = (tr: Transaction, layer: Layer, decorations: Decoration[]) =>
  tr.setMeta(keys.get(layer)!, DecorationSet.create(tr.doc, decorations));
