/** A pair of sentences on one matter as a suspect, worded from the sentences themselves. */
import type { FindingKind } from "../../../shared/continuity";
import { capitalised } from "../bible";
import { type BookSentence, tieOf } from "../book";
import { spanOf, type Word } from "../reader";
import type { Pair } from "./matching";
import type { Narrative } from "./narrative";
import type { Suspect } from "./suspect";
import { wordsAtOdds } from "./topics";

const MOST_WORDS = 9;
const KINDS: Record<string, FindingKind> = {
  life: "death",
  kin: "kinship",
  ability: "ability",
  possession: "possession",
  whereabouts: "whereabouts",
};

const isAside = ({ relation }: Word) =>
  /^(advcl|parataxis|cc|mark|ccomp|acl:relcl|appos|case|discourse)$/.test(relation);

/** The words around one that can be quoted alone: its phrase, or its clause if that is short. */
export function phraseAround(word: Word, { sentence }: BookSentence) {
  const lengthOf = ({ start, end }: { start: number; end: number }) =>
    sentence.text.slice(start, end).split(" ").length;
  let span = { start: word.start, end: word.end };
  for (let head: Word | undefined = word; head; head = isAside(head) ? undefined : head.head) {
    const whole = spanOf(head, isAside);
    const near = spanOf(head, (one) => isAside(one) || /^(conj|obl|nmod|acl|xcomp)$/.test(one.relation));
    const wider = [whole, near].find(
      (one) => lengthOf(one) <= MOST_WORDS && one.start <= span.start && span.end <= one.end,
    );
    if (!wider) break;
    span = wider;
  }
  return span;
}

function kindOf({ earlier, later }: Pair, words: readonly Word[]): FindingKind {
  const factsIn = ({ scene, sentence }: BookSentence) =>
    scene.digest.facts.filter((one) => one.sentence === sentence.index);
  if (earlier.statement?.field === "family") return "kinship";
  if (earlier.statement?.field === "skills") return "ability";
  if (factsIn(earlier).some(({ kind }) => kind === "life")) return "death";
  if (words.some(({ lemma }) => tieOf(lemma))) return "kinship";
  const fact = [earlier, later].flatMap(factsIn).find(({ word }) => words.some(({ lemma }) => lemma === word));
  const isDenied = earlier.sentence.events.some(({ status }) => status === "negated");
  return fact ? (KINDS[fact.kind] ?? "attribute") : isDenied && words[1]?.class === "VERB" ? "ability" : "attribute";
}

export function suspectsIn(narrative: Narrative, pairs: Pair[]): Suspect[] {
  return pairs.flatMap((pair): Suspect[] => {
    const { earlier, later, about, odds } = pair;
    const words = pair.words ?? wordsAtOdds(earlier.profile, later.profile);
    // "Mother" may be a name, and that two sentences about her both use it says nothing.
    if (!words || words.every(({ text }) => about?.names.has(text))) return [];
    const quoted = (line: BookSentence, word: Word) => {
      const { start, end } = phraseAround(word, line);
      return `“${line.sentence.text.slice(start, end).replace(/["“”]/g, "")}”`;
    };
    const [was, is] = [quoted(earlier, words[0]), quoted(later, words[1])];
    const { statement, own } = earlier;
    const said = statement
      ? statement.claim.replace(/\.$/, "")
      : own && `In your bible, “${own.text.replace(/\.$/, "")}”`;
    const isFar = about !== undefined && !narrative.isNear(earlier, later);
    return [
      {
        kind: kindOf(pair, words),
        key: `matter|${words[0].lemma}|${words[1].lemma}`,
        about,
        message: `${said ?? (about ? `${capitalised(about.phrase)}: ${was}` : `First ${was}`)}, but later ${is}.`,
        earlier: { ...earlier, word: words[0] },
        later: { ...later, word: words[1] },
        ground: said ? "sheet" : "matter",
        isGuess: isFar && ![earlier, later].every((one) => narrative.isPlainlyAbout(one, about)),
        odds,
      },
    ];
  });
}
