import { setFlagsFromString } from "node:v8";

/** Left alone, V8 lets its heap grow to several times what is in use before it collects, and a long book is much of that. */
export const collectGarbageEarly = () => setFlagsFromString("--heap-growing-percent=30");
