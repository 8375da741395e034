import type { Word } from "../../reader";

export const UNITS =
  `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
export const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
/** The ordinals that are not a cardinal with an ending. */
export const IRREGULAR_ORDINALS = new Map(
  Object.entries({
    first: "one",
    second: "two",
    third: "three",
    fifth: "five",
    eighth: "eight",
    ninth: "nine",
    twelfth: "twelve",
  }),
);

function valueOf(word: Word | undefined): number | undefined {
  const text = word?.lower ?? "";
  if (/^\d{1,4}(st|nd|rd|th)?$/.test(text)) return parseInt(text);
  const cardinal = IRREGULAR_ORDINALS.get(text) ?? text.replace(/ieth$/, "y").replace(/th$/, "");
  return UNITS.includes(cardinal)
    ? UNITS.indexOf(cardinal)
    : TENS.includes(cardinal)
      ? 20 + 10 * TENS.indexOf(cardinal)
      : undefined;
}

export interface Figure {
  value: number;
  /** Its first and last words. */
  first: Word;
  last: Word;
}

/** The numbers under a hundred that a sentence spells out, "twenty-one" and "twelfth" among them, and those in digits. */
export function figuresIn(words: Word[]): Figure[] {
  const figures: Figure[] = [];
  for (const word of words) {
    const [value, before] = [valueOf(word), figures.at(-1)];
    if (value === undefined) continue;
    const between =
      before &&
      words
        .slice(before.last.index + 1, word.index)
        .map(({ lower }) => lower)
        .join(" ");
    const addsUp = before && before.value >= 20 && before.value % 10 === 0 && value < 10 && /^-?$/.test(between!);
    const isOldStyle = before && before.value < 10 && TENS.includes(word.lower) && /^(- )?and( -)?$/.test(between!);
    if (addsUp || isOldStyle) Object.assign(before, { value: before.value + value, last: word });
    else figures.push({ value, first: word, last: word });
  }
  return figures;
}
