import fc from "fast-check";
import { closeHistory, undo } from "prosemirror-history";
import { type EditorState, TextSelection } from "prosemirror-state";
import { describe, expect, it } from "vitest";
import * as editor from "../../../src/renderer/editor";
import { plainText, type Prose, type Run } from "../../../src/shared/prose";

const flag = fc.constant(true as const);
const text = fc.string({ minLength: 1, unit: fc.constantFrom(..."ab *_#<\n\u00a0", "🐝") });
const comments = fc.subarray(["one", "two"], { minLength: 1 });
const run = fc.record({ text, italic: flag, bold: flag, generated: flag, comments }, { requiredKeys: ["text"] });
const prose: fc.Arbitrary<Prose> = fc.array(
  fc.oneof(
    fc.record({ kind: fc.constantFrom("paragraph" as const, "quote" as const), runs: fc.array(run, { maxLength: 4 }) }),
    fc.constant({ kind: "break" as const, runs: [] }),
  ),
  { minLength: 1, maxLength: 5 },
);
const SEEDED = { seed: 1, numRuns: 200 };

const stateOf = (prose: Prose) => editor.createEditorState(editor.toDoc(prose), () => "double");
const paragraph = (...runs: Run[]): Prose => [{ kind: "paragraph", runs }];
const letters = (prose: Prose) =>
  prose.map(({ kind, runs }) => [kind, runs.flatMap(({ text, ...marks }) => [...text].map((one) => [one, marks]))]);

function undone(state: EditorState): EditorState {
  undo(state, (tr) => (state = state.apply(tr)));
  return state;
}

describe("a document", () => {
  it("gives back every letter and mark that it was made from", () => {
    fc.assert(
      fc.property(prose, (prose) => void expect(letters(editor.toProse(editor.toDoc(prose)))).toEqual(letters(prose))),
      SEEDED,
    );
  });

  it("counts offsets as the plain text does", () => {
    fc.assert(
      fc.property(prose, (prose) => {
        const doc = editor.toDoc(prose);
        expect(editor.textOf(doc)).toBe(plainText(prose));
        for (const { 0: letter, index } of plainText(prose).matchAll(/[ab]/g)) {
          const { from, to } = editor.rangeOf(doc, { start: index, end: index + 1 });
          expect([doc.textBetween(from, to), editor.offsetAt(doc, from)]).toEqual([letter, index]);
        }
      }),
      SEEDED,
    );
  });

  it("turns into any other exactly, and back with one undo", () => {
    fc.assert(
      fc.property(prose, prose, (before, after) => {
        const state = stateOf(before);
        const changed = state.apply(editor.changeInto(state, editor.toDoc(after)));
        expect(changed.doc.eq(editor.toDoc(after))).toBe(true);
        expect(undone(changed).doc.eq(state.doc)).toBe(true);
      }),
      SEEDED,
    );
  });
});

describe("who wrote what", () => {
  it("survives any typing, deleting, splitting, moving and undoing", () => {
    // Throughline's letters are all "g", and the writer's all "w".
    const edit = fc.tuple(fc.constantFrom("type", "delete", "split", "move", "italic", "undo"), fc.nat(), fc.nat());
    fc.assert(
      fc.property(fc.array(edit, { maxLength: 25 }), (edits) => {
        let state = stateOf(paragraph({ text: "wwww" }, { text: "gggggggg", generated: true }, { text: "wwww" }));
        for (const [kind, one, other] of edits) {
          const { doc } = state;
          const start = one % doc.content.size;
          const end = Math.min(start + (other % 4), doc.content.size);
          const selection = TextSelection.between(doc.resolve(start), doc.resolve(end));
          const tr = closeHistory(state.tr).setSelection(selection);
          if (kind === "type") tr.insertText("w");
          if (kind === "delete") tr.deleteSelection();
          if (kind === "split") tr.split(selection.from);
          if (kind === "italic") tr.addMark(selection.from, selection.to, editor.schema.marks.italic.create());
          if (kind === "move") tr.deleteSelection().replaceRange(1, 1, selection.content()).setMeta("uiEvent", "paste");
          state = kind === "undo" ? undone(state) : state.apply(tr);
          for (const { text, generated } of editor.toProse(state.doc).flatMap(({ runs }) => runs)) {
            expect(text).toMatch(generated ? /^g+$/ : /^w+$/);
          }
        }
      }),
      SEEDED,
    );
  });
});

describe("a drafted passage", () => {
  const sentences = [
    { text: "She ran.", startsParagraph: false },
    { text: '"Wait," he said.', startsParagraph: true },
  ];
  const drafted = (state: EditorState, at: number) =>
    state.apply(editor.insertPassage(state, at, sentences, { quotes: "double", story: "" }));

  it("goes in with its paragraphs, marked as generated, and comes out with one undo", () => {
    const state = stateOf(paragraph({ text: "It rained. It stopped.", italic: true }));
    const after = drafted(state, 5);
    expect(editor.textOf(after.doc)).toBe("It rained. She ran.\n\n“Wait,” he said. It stopped.");
    const generated = editor.toProse(after.doc).flatMap(({ runs }) => runs.filter((run) => run.generated));
    expect(generated).toEqual(["She ran.", "“Wait,” he said."].map((text) => ({ text, generated: true })));
    expect(undone(after).doc.eq(state.doc)).toBe(true);
  });

  it("starts a paragraph after a closing scene break", () => {
    const state = stateOf([...paragraph({ text: "It rained." }), { kind: "break", runs: [] }]);
    const at = editor.positionAt(state.doc, editor.textOf(state.doc).length);
    expect(editor.toProse(drafted(state, at).doc).map(({ kind }) => kind)).toEqual([
      "paragraph",
      "break",
      "paragraph",
      "paragraph",
    ]);
  });
});
