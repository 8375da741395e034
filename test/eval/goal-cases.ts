import { readFileSync } from "node:fs";
import path from "node:path";
import { countWords } from "../../src/shared/words";
import { unpacked } from "../data";

/** A novel's paragraphs without Markdown's emphasis, numbered as the cases number them. */
export const paragraphsOf = (novel: string) =>
  readFileSync(path.join(unpacked("novels"), `${novel}.md`), "utf8")
    .split(/\n\s*\n/)
    .filter((paragraph) => paragraph.trim())
    .map((paragraph) =>
      paragraph
        .replace(/[*_\\]/g, "")
        .replace(/\s+/g, " ")
        .trim(),
    );

/** The first paragraphs that come to so many words. */
export function upTo(words: number, paragraphs: string[]): string[] {
  let count = 0;
  return paragraphs.filter((paragraph) => count < words && (count += countWords(paragraph)) >= 0);
}

export function goalCases(file: string) {
  const rows = readFileSync(path.join(__dirname, file), "utf8").trim().split("\n");
  return rows.map((row) => {
    const { novel, from, to, text, goal, met } = JSON.parse(row);
    const passage =
      text ??
      paragraphsOf(novel)
        .slice(from, to + 1)
        .join("\n\n");
    return { novel, text: passage, goal, met };
  });
}
