/** How people number and name the divisions of a book. */

const ONES =
  "Zero One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve Thirteen Fourteen Fifteen Sixteen Seventeen Eighteen Nineteen".split(
    " ",
  );
const TENS = "Twenty Thirty Forty Fifty Sixty Seventy Eighty Ninety".split(" ");
const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split(" ");
const ROMAN = Object.entries({
  M: 1000,
  CM: 900,
  D: 500,
  CD: 400,
  C: 100,
  XC: 90,
  L: 50,
  XL: 40,
  X: 10,
  IX: 9,
  V: 5,
  IV: 4,
  I: 1,
});

export function inWords(number: number): string {
  if (number >= 1000) return String(number);
  if (number < 20) return ONES[number]!;
  if (number < 100) return TENS[Math.floor(number / 10) - 2]! + (number % 10 ? `-${ONES[number % 10]}` : "");
  return `${ONES[Math.floor(number / 100)]} Hundred${number % 100 ? ` and ${inWords(number % 100)}` : ""}`;
}

export function inRoman(number: number): string {
  const [letters, value] = ROMAN.find(([, value]) => value <= number) ?? [];
  return letters && value ? letters + inRoman(number - value) : "";
}

/** @param sample How the notation writes 1: "I", "i", "A", "a" or "One". Any other gives digits. */
export function inNotation(count: number, sample = "1"): string {
  const number = Math.min(count, 9999);
  if (!(number >= 1)) return "0";
  if (/^one/i.test(sample)) return inWords(number);
  const letter = String.fromCharCode(65 + ((number - 1) % 26));
  const written = /^i$/i.test(sample) ? inRoman(number) : /^a$/i.test(sample) ? letter : String(number);
  return /^[ia]$/.test(sample) ? written.toLowerCase() : written;
}

const spelling = (words: string) => words.toLowerCase().replace(/\band\b|[^a-z]/g, "");
const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);
const ROMANS = new Map(upTo(399).map((number) => [inRoman(number), number]));
const WORDS = new Map([
  ...upTo(999).map((number) => [spelling(inWords(number)), number] as const),
  ...upTo(20).map((n) => [ORDINALS[n - 1] ?? `${spelling(inWords(n)).replace(/y$/, "ie")}th`, n] as const),
]);

const CHAPTER = "chapter|chap\\.?|ch\\.?|chapitre|kapitel|cap[ií]tulo|capitolo|hoofdstuk|stave|canto";
const PART = "part|book|volume|vol\\.|act|partie|parte|teil";
const WORD = `(?:${[...ONES, ...TENS, ...ORDINALS, "hundred", "[a-z]+(?:teenth|tieth)"].join("|")})\\b`;
const NUMBERED = new RegExp(
  `^(?:(?:(${CHAPTER})|(${PART}))\\s*(?:the\\s+)?)?` +
    `(?:(\\d{1,4})(?![.:,]?\\d)|(${WORD}(?:[ -](?:and )?${WORD})*)|([ivxlc]+)\\b)` +
    "(\\s*(?:[.:)|·—–\\n]|--|,(?= )|(?<= )-|-(?= )|(?<=\\d)[-_])[-.:—–\\s]*|\\s+|$)(.*)$",
  "is",
);

export interface Numbered {
  /** What the heading calls itself, if anything. */
  word?: "chapter" | "part";
  number: number;
  notation: "digits" | "words" | "roman";
  /** What follows the number. */
  title: string;
  /** Only a space parts the number from the title, as in "7 Days", so it may be no number at all. */
  doubtful: boolean;
}

/** Reads "CHAPTER IV", "Seven", "3. The Key", "— 12 —" and their like. */
export function parseNumbered(heading: string): Numbered | undefined {
  if (heading.length > 250) return undefined;
  const bare = /^[-–—~*=[(•·<{][-–—~*=•·\s]*(.+?)[-–—~*=•·\s]*[-–—~*=\])•·>}]$/.exec(heading)?.[1] ?? heading;
  const [, chapter, part, digits, words, roman, joint = "", title = ""] = NUMBERED.exec(bare) ?? [];
  const word = chapter ? "chapter" : part ? "part" : undefined;
  const number = digits ? Number(digits) : words ? WORDS.get(spelling(words)) : ROMANS.get(roman?.toUpperCase() ?? "");
  const doubtful = title !== "" && /^[ ,]+$/.test(joint);
  if (number === undefined || (!word && number > 999)) return undefined;
  // "Part" and "Ch" run into no numeral, or "Chill" and "Parti" would be headings.
  if (word && !digits && /^\p{L}/u.test(bare.slice((chapter ?? part)!.length)) && !chapter?.endsWith("."))
    return undefined;
  if (doubtful && (/^\p{Ll}/u.test(title) || (!word && !digits))) return undefined;
  return { word, number, notation: digits ? "digits" : words ? "words" : "roman", title, doubtful: doubtful && !word };
}

/** A heading's own words: "The Key" of "3. The Key", and "" of "Chapter 3". */
export function withoutNumber(heading: string): string {
  const numbered = parseNumbered(heading);
  return numbered && !numbered.doubtful ? numbered.title : heading;
}

const MATTER = new RegExp(
  "^(cover|(half[- ]?)?title[- ]?page|copyright( page| notice)?|dedication|epigraph|preface|foreword|introduction|" +
    "acknowledge?ments?|about (the (author|publisher|type)|this text)|(also|other books|books) by .*|praise for .*|colophon|imprint|" +
    "(author|translator|transcriber|editor)['’]?s['’]? notes?|afterword|(end|foot)?notes|glossary|synopsis|" +
    "(list of )?illustrations|cast of characters|dramatis personae|.*project gutenberg.* licen[cs]e)[.:]?$",
  "i",
);

/** The heading of front or back matter. */
export const isMatter = (heading: string) => MATTER.test(heading);

/** A line's letters and digits alone, to tell whether two say the same. */
export const gist = (line: string) => line.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");
