/** Fonts that draw their own signs in the places of ordinary letters. */

const from = (first: number, signs: string) => [...signs].map((sign, at) => [first + at, sign] as const);

/** Adobe's Symbol. Writers use its horizontal extender, at 0xBE, as a long dash. */
const SYMBOL = new Map([
  ...from(0x20, " !∀#∃%&∋()*+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}~"),
  ...from(0xa0, "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…|—↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊〈®©™∑"),
  ...from(0xf1, "〉∫"),
]);

/** The signs of Wingdings that Word's AutoCorrect and its bullets put into a text. */
const WINGDINGS = new Map([
  ...from(0x45, "☜☞☝☟✋☺😐☹"),
  ...from(0x4e, "☠"),
  ...from(0x51, "✈☼"),
  ...from(0x54, "❄✞✞✠✠✡☪☯"),
  ...from(0x6c, "●❍■□□❑❒⬧⧫◆❖"),
  ...from(0xa7, "▪"),
  ...from(0xab, "★"),
  ...from(0xd8, "➢"),
  ...from(0xdf, "←→↑↓"),
  ...from(0xe7, "←→↑↓"),
  ...from(0xef, "⇦⇨⇧⇩⇔"),
  ...from(0xfb, "✗✓☒☑"),
]);

const ORNAMENTS = new Map<number, string>();

function signsOf(font: string): Map<number, string> | undefined {
  const name = font.replace(/["']|,.*/g, "").trim();
  if (/^symbol( ?mt)?\d*$/i.test(name)) return SYMBOL;
  if (/^wingdings(-regular|\d+)?$/i.test(name)) return WINGDINGS;
  return /^(wingdings [23]|webdings|(itc )?zapf ?dingbats)/i.test(name) ? ORNAMENTS : undefined;
}

export const isSymbolFont = (font: string) => signsOf(font) !== undefined;

/** What a text shows in a font. A sign is stored as its byte, or as that plus 0xF000. An unknown ornament is "•". */
export function shownIn(font: string, text: string): string {
  const signs = signsOf(font);
  if (!signs) return text;
  return text.replace(/[!-\x9f\xa1-\xff\uf020-\uf0ff]/g, (stored) => {
    const byte = stored.charCodeAt(0) & 0xff;
    return byte === 0x20 ? " " : (signs.get(byte) ?? "•");
  });
}

/** A list's mark. A dash may open a line of dialogue, so it stays. */
export const bulletOf = (sign = "") => (/^[-–—]$/.test(sign) ? sign : "•");
