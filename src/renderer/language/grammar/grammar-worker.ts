/** The hosts know this worker by its file's name, and let it alone compile WebAssembly. */
import "../../without-eval";
import { answer } from "../../../shared/rpc";
import { grammarCalls } from "./calls";
import { createLinter } from "./linter";

const linter = createLinter();

answer(
  {
    send: (message) => postMessage(message),
    listen: (listener) => addEventListener("message", ({ data }) => listener(data)),
  },
  grammarCalls,
  {
    configure: ({ spelling, rules }) => linter.configure(spelling, rules),
    check: (paragraphs) => Promise.all(paragraphs.map(linter.check)),
    rules: linter.rules,
  },
);
