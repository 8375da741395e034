/** What the thesaurus offers for a word, each in the same form as that word. */
import type { Edge, PartOfSpeech } from "../../shared/knowledge";
import { ask } from "../bridge";
import { type Form, formOf, inflect, lemmasOf } from "./inflection";
import type { Speller } from "./speller";

const MOST_NEIGHBOURS = 150;

export interface Synonyms {
  name: PartOfSpeech | "related";
  gloss: string;
  words: string[];
}

/** WordNet gives "walk" hardly any synonyms, but many kinds: "amble", "trudge". All the edges meet at the lemma. */
function neighboursIn(edges: Edge[]) {
  const ends = [edges[0]?.start, edges[0]?.end];
  const lemma = ends.find((each) => edges.every(({ start, end }) => start === each || end === each));
  const neighbours = edges.flatMap(({ start, relation, end, source }) => {
    if (source !== "WordNet") return [];
    return relation === "SimilarTo" ? [start, end] : relation === "IsA" && end === lemma ? [start] : [];
  });
  return { lemma, words: [...new Set(neighbours)].filter((other) => other !== lemma).slice(0, MOST_NEIGHBOURS) };
}

/** The senses of each lemma of which the word may be a form. They tell "saw" from "see" apart from "saw" the tool. */
function lemmaSenses(word: string, signal: AbortSignal) {
  const lookups = (["verb", "noun"] as const).flatMap((partOfSpeech) =>
    lemmasOf(word, partOfSpeech).map(async (lemma) => {
      const senses = await ask("knowledge.thesaurus", { word: lemma }, { signal });
      return senses.filter((sense) => sense.partOfSpeech === partOfSpeech).map((sense) => ({ ...sense, lemma }));
    }),
  );
  return Promise.all(lookups).then((found) => found.flat());
}

/** @param mustBeKnown Leaves out a word whose form the dictionary lacks, as it does a noun's with a verb's ending. */
async function inForm(speller: Speller, words: string[], form: Form, mustBeKnown: boolean): Promise<string[]> {
  if (form === "plain") return words;
  const inflections = words.map((word) => inflect(word, form));
  const known = await speller.knownAmong(inflections.flatMap(({ spellings }) => spellings));
  const inflected = inflections.flatMap(({ spellings, phrase }) => {
    const spelling = spellings.find((each) => known.has(each)) ?? (mustBeKnown ? undefined : spellings[0]);
    return spelling ? [phrase(spelling)] : [];
  });
  return [...new Set(inflected)];
}

/** @param before The text that comes before the word. */
export async function synonymsOf(
  word: string,
  before: string,
  speller: Speller,
  signal: AbortSignal,
): Promise<Synonyms[]> {
  const [senses, edges, ofLemmas] = await Promise.all([
    ask("knowledge.thesaurus", { word }, { signal }),
    ask("knowledge.related", { word }, { signal }),
    lemmaSenses(word, signal),
  ]);
  const groups = senses.map(async ({ partOfSpeech, gloss, words }): Promise<Synonyms> => {
    const { lemma = word } =
      ofLemmas.find((sense) => sense.partOfSpeech === partOfSpeech && sense.gloss === gloss) ?? {};
    const form = formOf(word, lemma, partOfSpeech, before);
    return { name: partOfSpeech, gloss, words: await inForm(speller, words, form, false) };
  });

  const { lemma = word, words } = neighboursIn(edges);
  const { partOfSpeech = "verb" } = ofLemmas.find((sense) => sense.lemma === lemma) ?? {};
  const related = await inForm(speller, words, formOf(word, lemma, partOfSpeech, before), true);
  const all: Synonyms[] = [
    ...(await Promise.all(groups)),
    { name: "related", gloss: "close in meaning, or more exact", words: related },
  ];
  return all
    .map((group) => ({ ...group, words: group.words.filter((other) => other !== word) }))
    .filter((group) => group.words.length > 0);
}
