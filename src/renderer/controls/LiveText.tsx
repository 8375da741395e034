import { useLayoutEffect, useRef } from "react";
import type { StoreApi } from "zustand";

/**
 * Words that change as the writer types. They follow a store without React, every commit of which walks the whole
 * of the scene that has the caret.
 */
export function LiveText<State>({ store, text }: { store: StoreApi<State>; text: (state: State) => string }) {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const node = new Text();
    ref.current!.replaceChildren(node);
    let shown: string | undefined;
    function show(state: State): void {
      const words = text(state);
      if (words !== shown) shown = node.data = words;
    }
    show(store.getState());
    return store.subscribe(show);
  }, [store, text]);
  return <span ref={ref} />;
}
