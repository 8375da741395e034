import { type RefObject, useLayoutEffect, useState } from "react";

function roomIn(element: Element) {
  const { paddingLeft, paddingRight, paddingTop, paddingBottom } = getComputedStyle(element);
  return {
    x: element.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight),
    y: element.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom),
  };
}

/** The room inside an element's padding, kept up to date. The guess that it starts from is never painted. */
export function useSize(ref: RefObject<Element | null>) {
  const [size, setSize] = useState({ x: 800, y: 600 });
  useLayoutEffect(() => {
    const element = ref.current!;
    const measure = () => setSize(roomIn(element));
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, [ref]);
  return size;
}
