import fc from "fast-check";
import { expect, it } from "vitest";
import { readManuscript, writeManuscript } from "../../../src/main/formats";
import { ExportChoices } from "../../../src/shared/exchange";
import { type NewItem, ProjectContent } from "../../../src/shared/project";
import type { Block, Run } from "../../../src/shared/prose";
import { saved } from "./files";

const AWKWARD = [
  ...[
    "<b>",
    "</p>",
    "<script>",
    "<!--",
    "]]>",
    "&",
    "&amp;",
    "&#42;",
    '"',
    "'",
    "\\",
    "\\par",
    "{",
    "}",
    "{#id}",
    "$&",
    "%",
    "%%",
    "==",
    "[[a|b]]",
    "^a1",
    "{--a--}",
  ],
  ...[
    "*",
    "**",
    "_",
    "`",
    "```",
    "~~",
    "#",
    "##",
    ">",
    "-",
    "+",
    "=",
    "---",
    "|",
    "1.",
    "2)",
    "[x](y)",
    "![a](b)",
    "[^1]",
    "[a]:",
  ],
  ...[
    "Dvořák",
    "соль",
    "塩",
    "מלח",
    "😀",
    "e\u0301",
    "3\u00a0km",
    "“so”",
    "—",
    "…",
    "it’s",
    "http://a.example/b_c",
    "Chapter",
    "END",
  ],
];
const PLAIN = ["salt", "carts", "Odile", "the", "ford", "mule", "and"];

/** Plain text has no way to escape its own signs of emphasis or a line such as "Chapter 2", or to mark part of a word. */
function bookOf(isText: boolean) {
  const word = fc.oneof(
    fc.constantFrom(...PLAIN),
    fc.constantFrom(...AWKWARD.filter((each) => !isText || !/[*_]|Chapter/.test(each))),
  );
  const words = fc.array(word, { minLength: 1, maxLength: 4 }).map((all) => all.join(" "));
  const flag = fc.constantFrom(undefined, undefined, true as const);
  const joint = isText ? fc.constant(" ") : fc.constantFrom(" ", " ", "", "\n");
  const runs = fc.array(fc.tuple(fc.record({ text: words, italic: flag, bold: flag }), joint), {
    minLength: 1,
    maxLength: 5,
  });
  const block = fc
    .tuple(fc.constantFrom<Block["kind"]>("paragraph", "paragraph", "quote"), runs)
    .map(([kind, runs]): Block => {
      const spaced = runs.flatMap(([run, text]): Run[] => [run, { text }]);
      return { kind, runs: [...spaced, { text: "so it went." }] };
    });
  const pause = fc.tuple(block, block).map(([a, b]): Block[] => [a, { kind: "break", runs: [] }, b]);
  const paragraphs = fc.array(block, { minLength: 1, maxLength: 3 });
  const scene = (isText ? paragraphs : fc.oneof(paragraphs, pause)).map((prose): NewItem => ({ kind: "scene", prose }));
  const title = words.map((text) => `The ${text} road`);
  const several = <T>(item: fc.Arbitrary<T>) => fc.array(item, { minLength: 1, maxLength: 3 });
  const chapter = fc.record({ kind: fc.constant("chapter" as const), title, children: several(scene) });
  const parts = several(several(chapter)).map((all) =>
    all.map((children, at): NewItem => ({ kind: "part", title: `Part ${at + 1}`, children })),
  );
  return fc.record({ title, manuscript: fc.oneof(several(chapter), parts, several(scene)) });
}

/** Each character with its emphasis. That of white space cannot be seen. */
const looksOf = ({ kind, runs }: Block) =>
  `${kind}: ${runs.map(({ text, italic, bold }) => text.replace(/\S/gu, (each) => each + (italic ? "ⁱ" : "") + (bold ? "ᵇ" : ""))).join("")}`;

function sectionsOf(items: ProjectContent["manuscript"]): unknown[] {
  const texts = (scenes: typeof items) => scenes.map(({ prose }) => prose.map(looksOf));
  if (items[0]?.kind === "scene") return [["chapter", "", texts(items)]];
  return items.flatMap(({ kind, title, children }) =>
    kind === "part" ? [[kind, title, []], ...sectionsOf(children)] : [[kind, title, texts(children)]],
  );
}

it.each([
  { format: "docx", layout: "novel" },
  { format: "docx", layout: "story" },
  { format: "docx", layout: "book" },
  { format: "epub" },
  { format: "html" },
  { format: "md" },
  { format: "txt" },
] as const)("gives back the same words, emphasis and structure from %o", (choices) =>
  fc.assert(
    fc.asyncProperty(bookOf(choices.format === "txt"), async (book) => {
      const project = ProjectContent.parse({ ...book, settings: { author: "Odile Marsh" } });
      const { bytes } = await writeManuscript(project, ExportChoices.parse(choices));
      const { title, author, sections } = (await readManuscript(saved(`book.${choices.format}`, bytes))).manuscript;
      const story = sections.filter(({ kind }) => kind !== "note");
      expect({ title, author }).toEqual({ title: book.title, author: "Odile Marsh" });
      expect(
        story.map(({ kind, title, scenes }) => [kind, title, scenes.map(({ prose }) => prose.map(looksOf))]),
      ).toEqual(sectionsOf(project.manuscript));
    }),
    { seed: Number(process.env.SEED ?? 5), numRuns: Number(process.env.RUNS ?? 25) },
  ),
);
