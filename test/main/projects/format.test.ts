import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { decodeScene, encodeScene, type Entry } from "../../../src/main/projects/format";
import { ItemDetails } from "../../../src/shared/project";
import { type Block, plainText, type Prose } from "../../../src/shared/prose";
import { tidy } from "../../../src/shared/runs";
import { wordDiff } from "../../../src/shared/word-diff";
import { prose } from "./room";

const entry: Entry = { id: "s", kind: "scene", parent: "manuscript", order: 1, ...ItemDetails.parse({}) };
const encode = (blocks: Prose) => encodeScene(entry, { prose: blocks, comments: [], drafts: [] });
const read = (markdown: string | Buffer, json: Buffer | null = null) =>
  decodeScene({ markdown: Buffer.from(markdown), json }, "s.md").content.prose;
const marked = (blocks: Prose, mark: "generated" | "comments") =>
  blocks.flatMap(({ runs }) => runs.filter((run) => run[mark]).map(({ text }) => text));

const AWKWARD = [
  ...`*_#<>&\\\`[]()!~|=+-.:;"'“’—… \t\n\r\u00a0\u2028\u3000\ufeff\v\f\u0001`,
  ...[
    "word",
    "é",
    "1",
    "1. ",
    "***",
    "---",
    "  ",
    "    ",
    "\n\n",
    "<em>",
    "</p>",
    "<br>",
    "&amp;",
    "&#32;",
    "](",
    "👩‍👩‍👧",
  ],
];
const text = fc.oneof(
  { weight: 4, arbitrary: fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 6 }) },
  { weight: 1, arbitrary: fc.string({ unit: "binary" }).filter((each) => !each.includes("\0")) },
);
const flag = fc.constantFrom(true as const, undefined);
const run = fc.record({
  text,
  italic: flag,
  bold: flag,
  generated: flag,
  comments: fc.subarray(["a", "b"]),
  pin: fc.constantFrom("Odile", undefined),
});
const block = fc
  .tuple(fc.constantFrom("paragraph", "paragraph", "quote", "break"), fc.array(run, { maxLength: 5 }))
  .map(([kind, runs]): Block => ({ kind, runs: kind === "break" ? [] : tidy(runs) }));

describe("a scene on disk", () => {
  it("comes back exactly as it was saved, whatever it holds", () => {
    const survives = fc.property(fc.array(block, { maxLength: 5 }), (blocks) => {
      const { markdown, json } = encode(blocks);
      expect(read(markdown, json)).toStrictEqual(blocks);
    });
    fc.assert(survives, { seed: 4, numRuns: Number(process.env.RUNS ?? 1500) });
  });

  it("reads without the app", () => {
    const { markdown } = encode([
      { kind: "paragraph", runs: [{ text: "She " }, { text: "knew", italic: true }, { text: " it. Tom & Bo [TK]" }] },
      { kind: "break", runs: [] },
      { kind: "quote", runs: [{ text: "One line,\nand two." }] },
      { kind: "paragraph", runs: [{ text: "un" }, { text: "“real”", bold: true, generated: true }, { text: "ly" }] },
    ]);
    expect(markdown.toString()).toBe(
      "She *knew* it. Tom & Bo [TK]\n\n* * *\n\n> One line,\\\n> and two.\n\nun<strong>“real”</strong>ly\n",
    );
  });

  it.each([
    ["Windows line ends", "One *two*\r\n\r\nThree\r\n"],
    ["a byte order mark", "\ufeffOne *two*\n\nThree"],
    ["hard wrapping", "One\n_two_\n\n\n\nThree\n"],
    ["an indent and other tags", "\tOne <i>two</i>\n\n    Three\n"],
  ])("reads the same with %s", (_, markdown) => {
    expect(read(markdown)).toEqual(read("One *two*\n\nThree\n"));
  });

  it("keeps as text any Markdown or HTML that prose cannot hold", () => {
    const lines = ["# Title", "[a](b) `c`", "<script>alert(1)</script>", "[x]: y"];
    expect(read(lines.join("\n\n"))).toEqual(prose(...lines));
  });

  it("refuses a file that it could read only in part", () => {
    expect(() => read(`${">".repeat(25)} deep\n\nThe rest.`)).toThrow(/nests quotations/);
    expect(() => read(Buffer.from("Zoë left.", "latin1"))).toThrow(/not UTF-8/);
  });
});

describe("marks on prose that was edited elsewhere", () => {
  it("stay on their words, and leave a rewritten word to the writer", () => {
    const { json } = encode([
      { kind: "paragraph", runs: [{ text: "Rain fell. " }, { text: "She ran to the barn.", generated: true }] },
      { kind: "paragraph", runs: [{ text: "It was " }, { text: "cold", comments: ["c"] }, { text: " there." }] },
    ]);
    const edited = read("Night came.\n\nRain fell hard. She limped to the barn.\n\nIt was bitter there.", json);
    expect(marked(edited, "generated")).toEqual(["She ", " to the barn."]);
    expect(marked(edited, "comments")).toEqual(["bitter"]);
  });

  it("survive any edits: a word is marked afterwards only if it was before and is still there", () => {
    const word = fc.record({ generated: flag, edit: fc.constantFrom("keep", "keep", "cut", "rewrite", "add", "part") });
    const survive = fc.property(fc.array(word, { minLength: 1, maxLength: 40 }), (words) => {
      const runs = words.flatMap(({ generated }, at) => [{ text: `w${at}`, generated }, { text: " " }]);
      const edits = words.map(({ edit }, at) => {
        return { keep: `w${at} `, cut: "", rewrite: `new${at} `, add: `new${at} w${at} `, part: `w${at}\n\n` }[edit];
      });
      const edited = read(`${edits.join("")}end`, encode([{ kind: "paragraph", runs }]).json);
      const expected = words.flatMap(({ generated, edit }, at) =>
        generated && edit !== "cut" && edit !== "rewrite" ? [`w${at}`] : [],
      );
      expect(marked(edited, "generated")).toEqual(expected);
    });
    fc.assert(survive, { seed: 4, numRuns: Number(process.env.RUNS ?? 300) });
  });
});

describe("a word diff", () => {
  it("gives back both texts", () => {
    const versions = fc.array(block, { maxLength: 4 }).map(plainText);
    const whole = fc.property(versions, versions, (before, after) => {
      const without = (left: string) =>
        wordDiff(before, after).flatMap(({ kind, text }) => (kind === left ? [] : text));
      expect([without("added").join(""), without("removed").join("")]).toEqual([before, after]);
    });
    fc.assert(whole, { seed: 4, numRuns: 200 });
  });

  it("stays word by word through a long scene that was edited all over", () => {
    const lines = Array.from({ length: 800 }, (_, at) => `Line ${at} was quite long.`);
    const changes = wordDiff(lines.join("\n\n"), ["New.", ...lines].join("\n\n").replaceAll("quite", "very"));
    const removed = changes.filter(({ kind }) => kind === "removed").map(({ text }) => text);
    expect(removed).toEqual(lines.map(() => "quite"));
  });

  it("shows a rewritten phrase as one change", () => {
    expect(wordDiff("She didn’t run home.", "She would walk home.")).toEqual([
      { kind: "same", text: "She " },
      { kind: "removed", text: "didn’t run" },
      { kind: "added", text: "would walk" },
      { kind: "same", text: " home." },
    ]);
  });
});
