import { describe, expect, it } from "vitest";
import { roundedCount } from "../../../src/main/formats/docx/write";
import { safeName } from "../../../src/shared/file-name";
import { rememberedChoices } from "../../../src/shared/exchange";
import type { NewItem } from "../../../src/shared/project";
import { BOOK, exported, GENERATED, partsOf } from "./book";
import { A, prose, read, saved } from "./files";

type Choices = Parameters<typeof exported>[0];
const asText = async (choices: Choices, project = BOOK) =>
  (await exported({ format: "md", ...choices }, project)).bytes.toString();
const headings = async (choices: Choices) => (await asText(choices)).match(/(?<=^## ).*/gm);

describe("what goes out", () => {
  const PRIVATE = {
    notes: "forty years",
    comments: "Would she?",
    goals: "follows the carts",
    drafts: "shut the window",
    bin: "dark night",
  };

  it.each(["docx", "epub", "html", "md", "txt"] as const)(
    "in %s is only the story, until more is asked for",
    async (format) => {
      const found = async (extras: (keyof typeof PRIVATE)[]) => {
        const { bytes } = await exported({ format, extras });
        const all = format === "docx" || format === "epub" ? Object.values(partsOf(bytes)).join() : bytes.toString();
        expect(all).not.toContain("set aside");
        return Object.entries(PRIVATE).flatMap(([extra, words]) => (all.includes(words) ? [extra] : []));
      };
      expect(await found([])).toEqual([]);
      for (const extra of ["notes", "comments", "goals", "drafts", "bin"] as const)
        expect(await found([extra])).toEqual([extra]);
    },
  );

  it("is the chosen scenes, under the numbers that their chapters have in the book", async () => {
    expect(await headings({ without: ["s0", "s1", "s2"], numbering: "digits" })).toEqual(["Chapter 2: Coming Back"]);
    expect(await asText({ without: ["s1"], extras: ["comments", "drafts"] })).not.toMatch(
      /Odile counted|Would she|shut the window/,
    );
    await expect(exported({ without: ["s0", "s1", "s2", "s3"] })).rejects.toThrow(/nothing to export/);
  });

  it("stops at the end of the sentence that reaches the first N words", async () => {
    const { bytes, plan } = await exported({ format: "md", firstWords: 10 });
    expect(bytes.toString()).toMatch(/to watch them go\.\n$/);
    expect(plan).toMatchObject({ words: 25, scenes: 2, chapters: 2 });
  });

  it.each([
    ["as-titled", "1. Going Out", "Coming Back"],
    ["words", "Chapter One: Going Out", "Chapter Two: Coming Back"],
    ["roman", "Chapter I: Going Out", "Chapter II: Coming Back"],
    ["none", "Going Out", "Coming Back"],
  ] as const)("is numbered %s", async (numbering, ...rest) => {
    expect(await headings({ numbering })).toEqual(["Prologue", ...rest]);
  });

  it("comes with a warning of each TK and bracket in it", async () => {
    const { leftovers } = (await exported({})).plan;
    expect(leftovers).toMatchObject([
      { text: "TK", sceneId: "s2", place: "1. Going Out · Ford" },
      { text: "[check this]" },
    ]);
    expect((await exported({ without: ["s2"] })).plan.leftovers).toEqual([]);
  });

  it("marks and discloses generated words only on request", async () => {
    expect(await asText({})).not.toMatch(/<mark>|language model/);
    expect(await asText({ markGenerated: true })).toContain(`<mark>${GENERATED}</mark>`);
    expect(await asText({ disclose: true })).toContain("wrote 8 of these 106 words (8%)");
  });
});

describe("DOCX", () => {
  it("is in standard manuscript format", async () => {
    const { bytes } = await exported({ paper: "a4", penName: "O. M. Reed", contact: "2 Pan Lane\nodile@example.org" });
    const { "word/document.xml": body, "word/styles.xml": styles, "word/header.xml": header } = partsOf(bytes);
    expect(await read("a.docx", bytes)).toMatchObject({
      author: "O. M. Reed",
      notes: { "Front matter": ["Odile Marsh about 100 words", "2 Pan Lane", "odile@example.org"] },
    });
    expect(header).toMatch(/Reed \/ SALT &amp; &lt;SEA&gt; \/ .*PAGE/);
    expect(body).toMatch(/>#<.*>END<.*w:w="11906" w:h="16838"/s);
    expect(styles).toMatch(/"Throughline Text".*w:line="480".*w:firstLine="720"/);
  });

  it("rounds the count by the length of the work", () => {
    expect([3, 2449, 21_300, 87_499].map(roundedCount)).toEqual([10, 2400, 21_500, 87_000]);
  });

  it("anchors comments in the margin", async () => {
    const { scenes, comments } = await read("a.docx", (await exported({ extras: ["comments"] })).bytes);
    expect(scenes[1]![1]).toContain("{wave at them}");
    expect(comments).toEqual(["Ana: Would she?"]);
  });
});

it("HTML has one h1, an h2 a chapter and an hr between scenes, and no markup of the writer's", async () => {
  const html = await asText({
    format: "html",
    separator: '"}</style><script>',
    author: '"><script>',
    extras: ["notes"],
  });
  const count = (tag: string) => html.split(`<${tag}`).length - 1;
  expect(["h1", "h2", "hr", "em", "script", "Sea", "/style"].map(count)).toEqual([1, 3, 1, 1, 0, 0, 1]);
});

it("EPUB refuses a cover that is not a picture", async () => {
  await expect(exported({ format: "epub", cover: saved("cover.png", A) })).rejects.toThrow(/JPEG or PNG/);
});

it("PDF says which characters its fonts lack", async () => {
  const { warnings } = await exported(
    { format: "pdf" },
    { title: "Salt", manuscript: [{ kind: "scene", prose: prose("Соль ⁂ 塩") }] },
  );
  expect(warnings).toEqual([expect.stringContaining("lack 塩;")]);
});

it.each([
  ["../../Salt: a <novel>?", "Salt a novel"],
  ["CON", "CON_"],
  [" . ", "Untitled"],
  ["塩".repeat(300), "塩".repeat(60)],
])("makes a safe file name of %s", (title, name) => expect(safeName(title)).toBe(name));

it("remembers the choices that it can still read", () => {
  expect(rememberedChoices({ paper: "a4", layout: "scroll", later: 1 })).toMatchObject({
    paper: "a4",
    layout: "novel",
  });
});

describe("what goes out", () => {
  const textOf = async (choices: Parameters<typeof exported>[0], ...manuscript: NewItem[]) =>
    (await exported({ format: "txt", ...choices }, { title: "Salt", manuscript })).bytes.toString();
  const scene = (text: string, id = "s"): NewItem => ({ id, kind: "scene", prose: prose(text) });

  it.each([
    ["Odile stood. “I won’t go. Not today.” She left.", "Not today.”"],
    ['Odile stood. "I will stay. Not today," she said. She left.', "she said."],
    ["Odile stood. ‘The boys’ mule won’t go. Not today.’ She left.", "Not today.’"],
    ["Odile stood. “I won’t go. And there is more.", "won’t go.”"],
    ["Odile stood. The boys' mule left 'em. She left.", "'em."],
  ])("as a sample of %s ends with no quotation open", async (text, end) => {
    expect((await textOf({ firstWords: 3 }, scene(text))).trim().slice(-end.length)).toBe(end);
  });

  it.each(["txt", "md"] as const)("as %s holds no control character", async (format) => {
    const text = await textOf(
      { format, separator: "\x1b[2J" },
      scene("Odile\x1b]0;x\x07 sat\x9b\0."),
      scene("She rose.", "t"),
    );
    expect(text).not.toMatch(/(?!\n)\p{Cc}/u);
    expect(text).toContain("0;x sat.");
  });

  it("has no note from a chapter that is left out or not chosen", async () => {
    const chapter = (id: string, leftOut = false): NewItem => ({
      kind: "chapter",
      leftOut,
      children: [scene("She rose.", id), { kind: "note", prose: prose(`Note ${id}.`) }],
    });
    const text = await textOf({ extras: ["notes"], without: ["c"] }, chapter("a"), chapter("b", true), chapter("c"));
    expect(text.match(/Note \w\./g)).toEqual(["Note a."]);
  });
});
