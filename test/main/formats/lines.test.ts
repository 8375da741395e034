import fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { readDecoded } from "../../../src/main/formats";
import { A, B, C, docx, p, read, saved } from "./files";

const wrap = (text: string, width: number) => text.replace(new RegExp(`(.{1,${width}})(?: |$)`, "g"), "$1\n").trimEnd();
const STORY = [`${A} ${B}`, "“How many?”", "“Eleven,” she said.", `${B} ${C} ${A}`, C, `${C} ${B}`];
const VERSE = "Salt for the table,\nSalt for the sea,\nAnd none for me.";

describe("hard-wrapped prose", () => {
  it("is joined at any width, with blank lines or indents between its paragraphs", () =>
    fc.assert(
      fc.asyncProperty(fc.integer({ min: 40, max: 120 }), fc.constantFrom("", "\t", "    "), async (width, indent) => {
        const text = STORY.map((each) => wrap(indent + each, width)).join(indent ? "\n" : "\n\n");
        expect((await read("a.txt", `Chapter 1\n${text}`)).scenes).toEqual([STORY]);
        if (!indent) expect((await read("a.md", text)).scenes).toEqual([STORY]);
      }),
      { seed: 5, numRuns: 60 },
    ));

  it("is joined when it was pasted into Word or a web page", async () => {
    const wrapped = STORY.map((each) => wrap(each, 70));
    const marks = wrapped
      .join("\n\n")
      .split("\n")
      .map((line) => p(line));
    const breaks = wrapped.map((each) => p(each.replaceAll("\n", "</w:t><w:br/><w:t>")));
    for (const body of [marks, breaks]) expect((await read("a.docx", docx(body))).scenes).toEqual([STORY]);
    expect((await read("a.html", wrapped.join("\n\n").replaceAll("\n", "<br>\n"))).scenes).toEqual([STORY]);
    expect((await read("a.html", `<pre>${wrapped.join("\n\n")}</pre>`)).scenes).toEqual([STORY]);
  });

  it("leaves verse in lines", async () => {
    const text = [wrap(STORY[0]!, 70), VERSE.replace(/^/gm, "    "), wrap(B, 70), VERSE].join("\n\n");
    expect((await read("a.txt", text)).scenes).toEqual([[STORY[0], `> ${VERSE}`, B, VERSE]]);
    expect((await read("a.md", `${A}\n\n${VERSE.replace(/^/gm, "> ")}`)).scenes).toEqual([[A, `> ${VERSE}`]]);
    expect((await read("a.html", `<p>${A}<p>${VERSE.replaceAll("\n", "<br>")}`)).scenes).toEqual([[A, VERSE]]);
  });

  it("adds no space after a hyphen, and finds italics across a line end", async () => {
    const text = `${"The _salt carts left before dawn, with a rattle of chains, for the over-"}\nnight road_ to the coast, and nobody in the lower town got up to see it\nhappen.`;
    expect((await read("a.txt", text)).scenes[0]![0]).toMatch(/^The ‹salt .* over-night road› to .* it happen\.$/);
  });

  it("finds italics in signs when plain text was pasted into Word", async () => {
    const lines = wrap(`${A} She _knew_. ${B}`, 70).split("\n");
    expect((await read("a.docx", docx(lines.map((line) => p(line))))).scenes).toEqual([[`${A} She ‹knew›. ${B}`]]);
  });

  it("keeps paragraphs that have a line each", async () => {
    for (const name of ["a.txt", "a.md"]) expect((await read(name, STORY.join("\n"))).scenes).toEqual([STORY]);
  });
});

describe("text", () => {
  const story = `“Café,” said Inès—twice…\n\n${A}`;
  const encodings = ["utf8", "utf16le", "utf16be"].flatMap(
    (name) =>
      [
        [name, true],
        [name, false],
      ] as const,
  );
  it.each([...encodings, ["windows-1252", false] as const])(
    "arrives as %s (mark: %s) with any line ends",
    async (encoding, addBOM) => {
      for (const end of ["\n", "\r\n", "\r", "\r\r\n"]) {
        expect(await readDecoded(saved("a.txt", iconv.encode(story.replaceAll("\n", end), encoding, { addBOM })))).toBe(
          story,
        );
      }
    },
  );

  it.each(["utf8", "windows-1252"])("is read as %s when its only accent comes late", async (encoding) => {
    const long = `${`${A}\n`.repeat(3000)}Café au lait.`;
    expect((await readDecoded(saved("a.txt", iconv.encode(long, encoding)))).slice(-13)).toBe("Café au lait.");
  });

  it("leaves alone the signs that are not emphasis", async () => {
    const line = "A file called salt_tax_1740, a * in the margin, 3 * 4 * 5, and Mr. ____ himself.";
    expect((await read("a.txt", line)).scenes).toEqual([[line]]);
  });
});
