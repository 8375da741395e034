import "../without-eval";
import { answer } from "../../shared/rpc";
import { createChecker } from "./checker";
import { findRepeats } from "./repeats";
import { workerCalls } from "./worker-calls";

let checker: ReturnType<typeof createChecker> | undefined;

answer(
  {
    send: (message) => postMessage(message),
    listen: (listener) => addEventListener("message", ({ data }) => listener(data)),
  },
  workerCalls,
  {
    load: (list) => void (checker = createChecker(list)),
    check: (words) => words.filter((word) => checker && !checker.isCorrect(word)),
    suggest: (word) => checker?.suggest(word) ?? [],
    repeats: findRepeats,
  },
);
