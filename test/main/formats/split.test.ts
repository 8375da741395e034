import { describe, expect, it } from "vitest";
import { inRoman, inWords, parseNumbered } from "../../../src/shared/chapter-names";
import { A, B, C, docx, h1, p, read, run, styled } from "./files";

const text = (...paragraphs: string[]) => read("draft.txt", paragraphs.join("\n\n"));
const markdown = (...paragraphs: string[]) => read("draft.md", paragraphs.join("\n\n"));
const word = (...paragraphs: string[]) =>
  read("draft.docx", docx(paragraphs.map((each) => (each.startsWith("<") ? each : p(each)))));
const CENTRED = '<w:jc w:val="center"/>';
const THREE = [[A], [B], [C]];

describe("chapters", () => {
  it.each([
    ["CHAPTER IV", "CHAPTER V", "CHAPTER VI"],
    ["Chapter Twenty", "Chapter Twenty-One", "Chapter twenty two"],
    ["Chapter the First", "Chapter the Second", "Chapter the Third"],
    ["Chapter 1. In which the carts leave.", "Chapter 2. In which they stop.", "Chapter 3. In which some return."],
    ["chapter one", "chapter two", "chapter three"],
    ["Chapter 1 The Carts", "Chapter 2 - The Ford", "Ch. 3—Home"],
    ["Seven", "Eight", "Nine"],
    ["ONE", "TWO", "THREE"],
    ["1", "2", "3"],
    ["— 1 —", "— 2 —", "— 3 —"],
    ["I", "II", "III"],
    ["XXIX", "XXX", "XXXI"],
    ["1. The Carts", "2. The Ford", "3. Who Came Home?"],
    ["One: The Carts", "Two: The Ford", "Three: Home"],
    ["Prologue", "1", "2"],
    ["Prologue", "Chapter 1", "Epilogue"],
    ["THE CARTS", "THE FORD", "HOME"],
    ["The Carts", "At the Ford", "Home"],
  ])("finds %s, %s and %s in plain text", async (one, two, three) => {
    expect(await text("Salt", one, A, two, B, three, C)).toMatchObject({
      title: "Salt",
      headings: [one, two, three],
      scenes: THREE,
    });
  });

  it.each([
    ["bold", (name: string) => p(run(name, "<w:b/>"))],
    ["centred", (name: string) => p(name, CENTRED)],
    ["large", (name: string) => p(run(name, '<w:sz w:val="36"/>'))],
    ["underlined", (name: string) => p(run(name, '<w:u w:val="single"/>'))],
    ["on a new page", (name: string) => p('<w:r><w:br w:type="page"/></w:r>') + p(name)],
    ["in the Title style", (name: string) => styled("Title", name)],
  ])("finds headings that are only %s", async (_, set) => {
    const headings = ["The carts leave", "Trouble at the ford", "What came home"];
    const found = await word(set("Salt"), set(headings[0]!), A, set(headings[1]!), B, set(headings[2]!), C);
    expect(found).toMatchObject({ title: "Salt", headings, scenes: THREE });
  });

  it("joins a number to the title on the next line", async () => {
    const headings = ["CHAPTER I: The Carts", "CHAPTER II: The Ford"];
    expect(await text("CHAPTER I\nThe Carts", A, "CHAPTER II\nThe Ford", B)).toMatchObject({
      headings,
      scenes: [[A], [B]],
    });
    expect(await word("CHAPTER I", h1("The Carts"), A, "CHAPTER II", h1("The Ford"), B)).toMatchObject({ headings });
    expect(await markdown("# CHAPTER I", "## The Carts", A, "# CHAPTER II", "## The Ford", B)).toMatchObject({
      headings,
    });
  });

  it("finds a chapter that the writer forgot to style", async () => {
    expect((await word(h1("Chapter 1"), A, "Chapter 2", B, h1("Chapter 3"), C)).scenes).toEqual(THREE);
  });

  it("puts chapters in parts, though their numbers start again", async () => {
    const found = await text("Salt", "PART ONE", "Chapter 1", A, "Chapter 2", B, "PART TWO", "Chapter 1", C);
    expect(found).toMatchObject({
      headings: ["[PART ONE]", "Chapter 1", "Chapter 2", "[PART TWO]", "Chapter 1"],
      scenes: THREE,
    });
  });

  it("makes scenes of subheadings, and loses none of their words", async () => {
    const { scenes } = await markdown("# Salt", "## The Road", "### Scene 1", A, "### Noon", B, "## Home", C);
    expect(scenes).toEqual([[A], ["«Noon»", B], [C]]);
  });

  it.each([
    [["Chapter 3 was the one she could never finish."]],
    [["Part of the load was wet."]],
    [["One.", "Two.", "Three."]],
    [["1. Rope", "2. Lamp oil", "3. A second mule"]],
    [["NO CARTS BEYOND THIS POINT"]],
    [["I", "…", "—"]],
  ])("takes %j for part of the story", async (lines) => {
    expect(await text("Chapter 1", A, ...lines, B, "Chapter 2", C)).toMatchObject({ scenes: [[A, ...lines, B], [C]] });
    expect(await text("Salt", A, ...lines, B)).toMatchObject({
      title: "Salt",
      headings: [""],
      scenes: [[A, ...lines, B]],
    });
  });

  it("does not make a chapter of a sign that is set as a heading", async () => {
    const found = await markdown("## 1. Out", A, '## "NO CARTS"', B, ...[2, 3, 4].flatMap((n) => [`## ${n}. On`, C]));
    expect(found.headings).toHaveLength(4);
    expect(found.scenes[0]).toEqual([A, '«"NO CARTS"»', B]);
  });

  it("reads back every number that it writes", () => {
    for (let number = 1; number < 400; number++) {
      for (const written of [inWords(number), inRoman(number)])
        expect(parseNumbered(`Chapter ${written}`)?.number).toBe(number);
    }
  });
});

describe("a contents list", () => {
  const book = ["Chapter 1: The Carts", A, "Chapter 2: The Ford", B, "Chapter 3: Home", C];
  it.each([
    [["Contents", "Chapter 1: The Carts", "Chapter 2: The Ford", "Chapter 3: Home"]],
    [["TABLE OF CONTENTS", "Chapter 1 ..... 3\nChapter 2 ..... 19\nChapter 3 ..... 40"]],
    [["Contents", "  I. The Carts     3\n II. The Ford     19\nIII. Home     40", "For my mother."]],
    [["Contents", "The Carts\nThe Ford\nHome"]],
    [["Chapter 1: The Carts\nChapter 2: The Ford\nChapter 3: Home"]],
    [["Chapter One", "Chapter Two", "Chapter Three"]],
    [["Contents", "Chapter 1", "Chapter 2", "Chapter 3", "Chapter 4", "Epilogue"]],
  ])("is not a run of chapters: %j", async (list) => {
    const found = await text("Salt", ...list, ...book);
    expect(found).toMatchObject({ title: "Salt", headings: book.filter((_, at) => at % 2 === 0), scenes: THREE });
  });

  it("is known in Markdown by its links, and in Word by its style", async () => {
    const linked = await markdown("# Salt", "## Contents", "- [Out](#out)\n- [Back](#back)", "## Out", A, "## Back", B);
    expect(linked).toMatchObject({ title: "Salt", headings: ["Out", "Back"], scenes: [[A], [B]] });
    const listed = await word(
      styled("TOC1", "Chapter 1\t2"),
      styled("TOC1", "Chapter 2\t9"),
      "Chapter 1",
      A,
      "Chapter 2",
      B,
    );
    expect(listed).toMatchObject({ title: "draft", headings: ["Chapter 1", "Chapter 2"] });
  });

  it("names headings that nothing else marks", async () => {
    const found = await text("Salt", "Contents", "Going out\nComing back", "Going out", A, "Coming back", B);
    expect(found.headings).toEqual(["Going out", "Coming back"]);
  });
});

describe("scene breaks", () => {
  it.each(["***", "* * *", "#", "# # #", "~", "~~~", "---", "⁂", "§", "• • •", "_____", "-o0o-", "❦", "+++"])(
    "%s",
    async (mark) => {
      expect((await text("Chapter 1", A, mark, B, mark, "Chapter 2", C)).scenes).toEqual(THREE);
      expect((await markdown("# Chapter 1", A, mark, B, "# Chapter 2", C)).scenes).toEqual(THREE);
    },
  );

  it("takes a rare empty line for one, but not a habit of them", async () => {
    expect((await word(A, B, C, p(), A, B, C)).scenes).toEqual([
      [A, B, C],
      [A, B, C],
    ]);
    expect((await word(A, p(), B, p(), C)).scenes).toEqual([[A, B, C]]);
    expect((await word(A, B, C, p(), A, B, C, "#", A)).scenes).toHaveLength(2);
  });
});

describe("the title page", () => {
  it.each([A, "She left.", "the trouble with salt", "“Who’s there?”", "Once upon a time there was a mule"])(
    "is not made of %j alone",
    async (line) => {
      expect(await text(line)).toMatchObject({ title: "draft", scenes: [[line]] });
    },
  );

  it("is not made of an opening sentence", async () => {
    expect((await text("She left.", "By Monday it rained.", A)).scenes).toEqual([
      ["She left.", "By Monday it rained.", A],
    ]);
  });

  it("is read from a short story in manuscript format", async () => {
    const contact = ["Odile Marsh\tabout 900 words", "2 Pan Lane", "odile@example.org"];
    const found = await word(...contact, p("SALT", CENTRED), p("by O. Marsh", CENTRED), A, p("#", CENTRED), B);
    expect(found).toMatchObject({ title: "SALT", author: "O. Marsh", headings: [""], scenes: [[A], [B]] });
    expect(found.notes["Front matter"]).toHaveLength(3);
    expect(await text(contact.join("\n"), "Salt\nby O. Marsh", "Chapter 1", A)).toMatchObject({
      title: "Salt",
      scenes: [[A]],
    });
  });

  it("keeps front and back matter as notes", async () => {
    const found = await markdown(
      "# Salt",
      "## A Novel",
      "## Dedication",
      "For Ana.",
      "## Out",
      A,
      "## Acknowledgements",
      "Thanks.",
    );
    expect(found).toMatchObject({
      headings: ["Out"],
      notes: { "Front matter": ["A Novel"], Dedication: ["For Ana."], Acknowledgements: ["Thanks."] },
    });
  });

  it("finds bare numbers after a long epigraph", async () => {
    expect((await text("Salt", A, B, C, "One", A, "Two", B)).headings.slice(-2)).toEqual(["One", "Two"]);
  });

  it("does not take a long opening for an imprint because of one word in it", async () => {
    const opening = [...Array<string>(15).fill(A), "The banns were published in May.", B];
    expect((await text("Salt", ...opening, "Chapter 1", C)).scenes).toEqual([opening, [C]]);
  });

  it("keeps an untitled opening in the story", async () => {
    expect(await text("Salt", A, B, C, "Chapter 1", A)).toMatchObject({
      headings: ["", "Chapter 1"],
      scenes: [[A, B, C], [A]],
    });
  });

  it("sets Project Gutenberg's header and licence aside", async () => {
    const mark = (edge: string) => `*** ${edge} OF THE PROJECT GUTENBERG EBOOK SALT ***`;
    const found = await text(
      C,
      "Title: Salt",
      "Author: O. Marsh",
      mark("START"),
      "I.",
      A,
      "II.",
      B,
      mark("END"),
      "Chapter 9",
      C,
    );
    expect(found).toMatchObject({ title: "Salt", author: "O. Marsh", scenes: [[A], [B]] });
    expect(found.notes["Back matter"]).toContain(C);
  });
});
