import { type RefObject, useEffect, useState } from "react";

/** The room inside an element's padding, kept up to date. It is a guess until the element has been laid out. */
export function useSize(element: RefObject<Element | null>) {
  const [size, setSize] = useState({ x: 800, y: 600 });
  useEffect(() => {
    const observer = new ResizeObserver((entries) => {
      for (const { contentRect } of entries) setSize({ x: contentRect.width, y: contentRect.height });
    });
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, [element]);
  return size;
}
