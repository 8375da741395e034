import fc from "fast-check";
import { expect, it } from "vitest";
import { writeManuscript } from "../../../src/main/formats";
import { ExportChoices } from "../../../src/shared/exchange";
import { ProjectContent } from "../../../src/shared/project";
import { partsOf } from "./book";
import { A, B, C, prose, read, zip } from "./files";

const bookOf = (chapters: string[][]) =>
  ProjectContent.parse({
    title: "Salt",
    settings: { author: "O. Marsh" },
    manuscript: chapters.map((texts, at) => ({
      id: `c${at}`,
      kind: "chapter",
      children: [{ id: `s${at}`, kind: "scene", prose: prose(...texts) }],
    })),
  });

const exported = async (now: string[][], then?: string[][], choices = {}) =>
  partsOf((await writeManuscript(bookOf(now), ExportChoices.parse(choices), { past: then && bookOf(then) })).bytes);

const outline = async (parts: Record<string, string>) => {
  const { headings, scenes } = await read("a.docx", zip(parts));
  return { headings, scenes };
};

/** Rejecting every change is accepting its opposite, with the old formatting. */
function rejected(parts: Record<string, string>) {
  const xml = parts["word/document.xml"]!.replace(/(?<=<\/?w:)(ins|del)\b/g, (tag) => (tag === "ins" ? "del" : "ins"))
    .replaceAll("w:delText", "w:t")
    .replace(/<w:rPr>(?:<w:[bi]\/>)*<w:rPrChange[^>]*>(.*?)<\/w:rPrChange><\/w:rPr>/g, "$1")
    .replace(/<w:pPr><w:pStyle[^>]*>(?:<w:pageBreakBefore\/>)?<w:pPrChange[^>]*>(.*?)<\/w:pPrChange><\/w:pPr>/g, "$1");
  return { ...parts, "word/document.xml": xml };
}

it("tracks the words that changed, under the writer's name, and nothing else", async () => {
  const xml = (await exported([[A.replace("eleven", "twelve"), B]], [[A, B]]))["word/document.xml"]!;
  const changes = [...xml.matchAll(/<w:(ins|del) [^>]*author="O. Marsh".*?>([^<]+)</g)].map(([, kind, text]) => [
    kind,
    text,
  ]);
  expect(changes).toEqual([
    ["del", "eleven"],
    ["ins", "twelve"],
  ]);
});

it("shows nothing of a chapter that stays at home, as it is or as it was", async () => {
  const parts = await exported([[A], [B]], [[A], [C]], { without: ["s1"] });
  expect(parts["word/document.xml"]).not.toMatch(/ford|mules|<w:del /);
});

it("is refused for another format", async () => {
  await expect(exported([[A]], [[B]], { format: "md" })).rejects.toThrow(/need a \.docx/);
});

it("gives the book as it is when all are accepted, and as it was when all are rejected", () => {
  const sentences = [
    ...[A, B, C].flatMap((text) => text.split(/(?<=\.) /)),
    "Three ‹carts› came home.",
    "Salt,\nand sea.",
  ];
  const text = fc.shuffledSubarray(sentences, { minLength: 1, maxLength: 3 }).map((some) => some.join(" "));
  const paragraph = fc.oneof({ arbitrary: text, weight: 5 }, { arbitrary: text.map((each) => `> ${each}`), weight: 1 });
  const book = fc.array(fc.array(paragraph, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 3 });
  return fc.assert(
    fc.asyncProperty(book, book, async (now, then) => {
      const tracked = await exported(now, then);
      expect(await outline(tracked)).toEqual(await outline(await exported(now)));
      expect(await outline(rejected(tracked))).toEqual(await outline(await exported(then)));
    }),
    { seed: 5, numRuns: 60 },
  );
});
