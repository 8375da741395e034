import lemmatizer from "wink-lemmatizer";

const CONTRACTED = new Map(
  Object.entries({ "n't": "not", ca: "can", wo: "will", sha: "shall", "'ll": "will", "'ve": "have" }),
);
const FORMS_OF_BE = new Set(["'s", "'re", "'m", "am", "are"]);

function verbLemma(form: string): string {
  const lemma = lemmatizer.verb(form);
  // The library takes "hoped" back to "hop". Had that been the verb, its consonant would have doubled.
  const lostAnE = [`${lemma}ed`, `${lemma}ing`].includes(form) && /[^aeiou][aeiou][^aeiouwxy]$|th$/.test(lemma);
  return lostAnE && lemmatizer.verb(`${lemma}es`) === `${lemma}e` ? `${lemma}e` : lemma;
}

/** A word's dictionary form, given its Penn Treebank tag. */
export function lemmaOf(lower: string, tag: string): string {
  if (tag === "MD" && lower === "'d") return "would";
  if (tag === "NNS") return lemmatizer.noun(lower);
  if (!/^(VB|MD|RB)/.test(tag)) return lower;
  if (tag.startsWith("VB") && FORMS_OF_BE.has(lower)) return "be";
  return (
    CONTRACTED.get(lower) ??
    (/^VB[DGNZ]/.test(tag) || (/^VB/.test(tag) && /[^e]ed$/.test(lower)) ? verbLemma(lower) : lower)
  );
}

/** A verb as it follows "she". */
export function thirdPerson(lemma: string): string {
  if (lemma === "be" || lemma === "have") return lemma === "be" ? "is" : "has";
  return `${lemma.replace(/([^aeiou])y$/, "$1ie").replace(/(s|x|z|ch|sh|o)$/, "$1e")}s`;
}
