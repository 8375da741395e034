import { createRequire } from "node:module";
import { type Font, openSync } from "fontkit";
import type { Run } from "../../../shared/prose";
import { emphasisOf } from "../runs";

const literata = (style: string) => `@expo-google-fonts/literata/${style}/Literata_${style}.ttf`;

/** Literata covers Latin, Greek and Cyrillic. DejaVu Sans stands in for signs and other scripts. */
const FILES: Record<string, string> = {
  "": literata("400Regular"),
  i: literata("400Regular_Italic"),
  b: literata("700Bold"),
  ib: literata("700Bold_Italic"),
  spare: "dejavu-fonts-ttf/ttf/DejaVuSans.ttf",
};

const pathOf = (face: string) => createRequire(__filename).resolve(FILES[face]!);

export const REGULAR = pathOf("");

/** Chooses a font for each character, and remembers those that none has. */
export class Fonts {
  readonly missing = new Set<string>();
  private readonly opened = new Map<string, { file: string; font: Font }>();

  /** A word's stretches, each with the file of its font. */
  divide(word: string, marks: Omit<Run, "text">): { text: string; font: string }[] {
    const face = emphasisOf(marks);
    if (/^[ -~]*$/.test(word)) return [{ text: word, font: this.open(face).file }];
    const stretches: { text: string; font: string }[] = [];
    for (const character of word.normalize("NFC").replace(/\p{Default_Ignorable_Code_Point}|\p{Cc}/gu, "")) {
      const has = (name: string) => this.open(name).font.hasGlyphForCodePoint(character.codePointAt(0)!);
      const found = [face, "spare"].find(has);
      if (found === undefined) this.missing.add(character);
      const { file } = this.open(found ?? "spare");
      const text = found === undefined ? "\ufffd" : character;
      if (stretches.at(-1)?.font === file) stretches.at(-1)!.text += text;
      else stretches.push({ text, font: file });
    }
    return stretches;
  }

  private open(face: string) {
    if (!this.opened.has(face)) this.opened.set(face, { file: pathOf(face), font: openSync(pathOf(face)) as Font });
    return this.opened.get(face)!;
  }
}
