import { expect, it } from "vitest";
import { createEditorState, replaceSentences, replaceWords, toDoc, toProse } from "../../../src/renderer/editor";
import type { Run } from "../../../src/shared/prose";

const stateOf = (...runs: Run[]) => createEditorState(toDoc([{ kind: "paragraph", runs }]), () => "double");

it("keeps every comment on a word that is replaced, with its emphasis, as the writer's own", () => {
  const state = stateOf(
    { text: "She " },
    { text: "wal", italic: true, generated: true, comments: ["a"] },
    { text: "ked", comments: ["b"] },
    { text: " home." },
  );
  expect(toProse(replaceWords(state.tr, 5, 11, "ambled").doc)[0]?.runs).toEqual([
    { text: "She " },
    { text: "ambled", italic: true, comments: ["a", "b"] },
    { text: " home." },
  ]);
});

it("keeps a comment on a word that a rewrite changes", () => {
  const state = stateOf({ text: "It was " }, { text: "locked", comments: ["a"] }, { text: "." });
  const { doc } = replaceSentences(state, [{ start: 0, end: 14, text: "It was bolted." }], "double");
  expect(toProse(doc)[0]?.runs[1]).toEqual({ text: "bolted", generated: true, comments: ["a"] });
});
