import type { Span } from "../../../../shared/story";

export interface Token extends Span {
  text: string;
}

const LETTER = "[\\p{L}\\p{M}\\p{N}]";
const CLITIC = `(?:n't|'(?:s|re|ve|ll|d|m))(?!${LETTER})`;

/** Words as the treebanks cut them: "did" and "n't", "Ana" and "'s", and a hyphen on its own. */
const TOKEN = new RegExp(
  [
    `(?:mrs?|ms|mme|mlle|dr|prof|st|capt|rev|sgt|lt)\\.(?=\\s+${LETTER})`,
    "(?:\\p{L}\\.){2,}",
    "\\p{N}+(?:[.,:]\\p{N}+)+",
    `(?<=${LETTER})${CLITIC}`,
    "can(?=not\\b)",
    `(?:(?!${CLITIC})(?:${LETTER}|(?<=${LETTER})'(?=${LETTER})))+`,
    "\\.{2,}|-{2,}",
    "[^\\s*_\\p{Cf}]",
  ].join("|"),
  "giu",
);

/** The words and marks of a sentence, with straight quotes. Emphasis marks are left out. */
export function tokenise(sentence: string): Token[] {
  const straight = sentence.replace(/[“”«»]/g, '"').replace(/[‘’ʼ]/g, "'");
  return [...straight.matchAll(TOKEN)].map(({ 0: text, index }) => ({
    text: text.normalize("NFC"),
    start: index,
    end: index + text.length,
  }));
}

/** Names that are also common words. The network's vocabulary has no capitals, so it takes them for those words. */
const WORDLIKE_NAMES: Record<string, RegExp> = {
  John: /^(Will|Mark|Bill|Rob|Chase|Grant|Drew|Frank|Art|Guy|Miles|Wade|Chuck|Skip|Hunter|Earnest)$/,
  Mary: /^(Rose|May|Hope|Grace|Joy|Faith|Dawn|Sue|Pat|Dot|Fern|Iris|Ivy|Holly|Daisy|Ruby|Hazel|Patience|Honor|Bliss)$/,
};
/** What follows a subject, and cannot follow "Will" in a question or "Mark" in an order. */
const AFTER_A_NAME =
  /^(?:[a-z]+ed|[a-z]*[^su'i]s|'s|'d|'ll|,|and|was|is|had|did|could|would|should|might|can|never|said|sat|stood|took|went|came|saw|knew|felt|found|gave|got|held|kept|left|made|met|put|ran|read|told|thought|threw|woke|wore|wrote|shook|slept|spoke|lay|lit|lost|hid|heard|drove|drank|ate|began|bought|brought|caught|fell|sent|set|shut|sold|swam)$/;

/** The tokens' texts, with a plain name standing in for one that is also a word. */
export function asNetworkSees(tokens: Token[]): string[] {
  return tokens.map(({ text }, index) => {
    const standIn = Object.keys(WORDLIKE_NAMES).find((name) => WORDLIKE_NAMES[name]!.test(text));
    if (!standIn) return text;
    const [before = '"', after = ""] = [tokens[index - 1]?.text, tokens[index + 1]?.text];
    const isCapitalAnyway = /^["'(:.!?—]$/.test(before);
    const isNoName =
      /^(the|an?|his|her|my|last|next|early|late|in|of|since|until|\d.*)$/i.test(before) && /^(May|Will)$/.test(text);
    return (isCapitalAnyway ? AFTER_A_NAME.test(after) : !isNoName) ? standIn : text;
  });
}
