import { type FocusEvent, type KeyboardEvent, useLayoutEffect, useRef } from "react";

const STOP = "[data-stop]";
const PAGE = 10;

/** Spread this on each thing that the arrow keys go to. */
export const stop = { "data-stop": "", tabIndex: -1 };

const stopsIn = (element: Element) => [...element.querySelectorAll<HTMLElement>(STOP)];

/**
 * Makes a table or a long list one stop for Tab, within which the arrow keys move. Spread the result on it.
 * Its rows are its `tr` or `li` elements.
 */
export function useRoving<Container extends HTMLElement>() {
  const ref = useRef<Container>(null);
  const current = () => ref.current?.querySelector<HTMLElement>(`${STOP}[tabindex="0"]`);
  useLayoutEffect(() => {
    if (!current()) ref.current?.querySelector(STOP)?.setAttribute("tabindex", "0");
  });

  function onFocus({ target }: FocusEvent<HTMLElement>) {
    if (!target.matches(STOP)) return;
    current()?.setAttribute("tabindex", "-1");
    target.setAttribute("tabindex", "0");
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const target = event.target as HTMLElement;
    if (!target.matches(STOP) || event.altKey) return;
    const rows = [...event.currentTarget.querySelectorAll(`:is(tr, li):has(${STOP})`)];
    const row = rows.indexOf(target.closest("tr, li")!);
    const stops = stopsIn(rows[row]!);
    const column = stops.indexOf(target);
    const isToCorner = event.ctrlKey || event.metaKey || stops.length === 1;
    const moves: Record<string, [row: number, column: number]> = {
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      PageUp: [row - PAGE, column],
      PageDown: [row + PAGE, column],
      Home: [isToCorner ? 0 : row, 0],
      End: [isToCorner ? Infinity : row, Infinity],
    };
    const move = moves[event.key];
    if (!move) return;
    event.preventDefault();
    const nearest = <Item>(list: Item[], at: number) => list[Math.max(0, Math.min(at, list.length - 1))]!;
    nearest(stopsIn(nearest(rows, move[0])), move[1]).focus();
  }

  return { ref, onFocus, onKeyDown };
}
