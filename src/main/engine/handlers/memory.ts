import { setFlagsFromString } from "node:v8";

/** In characters: about three novels. */
const LONG_BOOK = 2_000_000;

let isSparing = false;

/** Left alone, V8 lets its heap grow to several times what is in use before it collects. With a long book, memory matters more than time. */
export function fitMemoryTo(characters: number): void {
  if (isSparing || characters < LONG_BOOK) return;
  isSparing = true;
  setFlagsFromString("--heap-growing-percent=30");
}
