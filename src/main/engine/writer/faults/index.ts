/** What can be wrong with a candidate sentence, as far as the reader can see, and what each fault costs it. */
import { sum } from "../../../shared/lists";
import type { Goal, Progress } from "../goals";
import { childOf, childrenOf, type Event, inSlot, pronounOf, type Sentence, speaksAs, tensesOf } from "../reader";
import type { Voice } from "./voice";

export interface Circumstances {
  sentence: Sentence;
  /** The latest sentences before it. */
  earlier: Sentence[];
  voice: Voice;
  /** The goals in their planned order, before and after the sentence. */
  progress: { before: readonly Progress[]; after: readonly Progress[] };
}

const REPEATED_RUN = 5;
const PLAIN_LENGTH = 10;
const CALENDAR =
  /day$|^(january|february|march|april|may|june|july|august|september|october|november|december|christmas)$/;

const wordsOf = ({ words }: Sentence) => words.filter((word) => word.class !== "PUNCT").map(({ lower }) => lower);
const mainEvents = ({ events }: Sentence) => events.filter(({ clause }) => clause.relation === "root");
const runsOf = (words: string[]) =>
  words.slice(REPEATED_RUN - 1).map((_, start) => words.slice(start, start + REPEATED_RUN).join(" "));
const deedOf = (event: Event) =>
  [
    event.verb.split(" ")[0],
    ...inSlot(event, "subject", "object", "complement").map(
      ({ entity, lemma }) => (entity?.named ? entity.id : entity?.key) ?? lemma,
    ),
  ].join();
const isContent = ({ class: wordClass }: Sentence["words"][number]) =>
  /^(NOUN|PROPN|VERB|ADJ|ADV|NUM)$/.test(wordClass);

/** The goals that the sentence meets, and the unmet ones that it was not yet time for. */
function turns({ progress: { before, after } }: Circumstances): { met: Goal[]; later: Goal[] } {
  const unmet = before.filter(({ metBy }) => !metBy).map(({ goal }) => goal);
  const met = after.filter(({ goal, metBy }) => metBy && unmet.includes(goal)).map(({ goal }) => goal);
  return { met, later: unmet.slice(1) };
}

const FAULTS: Record<string, [cost: number, count: (circumstances: Circumstances) => number | boolean]> = {
  "no main clause": [3, ({ sentence }) => !mainEvents(sentence).some(({ participants }) => participants.length > 0)],
  "wrong tense": [3, ({ sentence, voice }) => tensesOf(sentence).some((tense) => tense !== (voice.tense ?? tense))],
  "a verb left bare, as in the steer": [
    3,
    ({ sentence }) =>
      mainEvents(sentence).some(({ clause }) => {
        const verbs = [...childrenOf(clause, "aux", "aux:pass", "cop"), clause];
        return childOf(clause, "nsubj") && verbs.find(({ tag }) => /^(VB|MD)/.test(tag))?.lower === "be";
      }),
  ],
  "wrong person": [
    4,
    ({ sentence, voice }) =>
      (!voice.firstPerson && speaksAs(sentence, "I", "we")) || (!voice.secondPerson && speaksAs(sentence, "you")),
  ],
  "a stranger's name": [
    3,
    ({ sentence, voice }) =>
      sentence.words.some(
        (word) => word.class === "PROPN" && !voice.words.has(word.lower) && !CALENDAR.test(word.lower),
      ),
  ],
  "a name used as a noun": [
    2,
    ({ sentence }) =>
      sentence.mentions.some(({ word, entity }) => entity.named && entity.kind === "character" && childOf(word, "det")),
  ],
  "a pronoun for nobody": [
    2,
    ({ sentence }) => sentence.mentions.some(({ word, entity }) => /^s?he$/.test(entity.id) && pronounOf(word)),
  ],
  "repeated words": [
    4,
    ({ sentence, earlier }) => {
      const [old, runs] = [new Set(runsOf(earlier.flatMap(wordsOf))), runsOf(wordsOf(sentence))];
      return runs.some((run) => old.has(run)) || new Set(runs).size < runs.length;
    },
  ],
  "a word used twice": [
    0.6,
    ({ sentence }) => {
      const lemmas = sentence.words.filter(isContent).map(({ lemma }) => lemma);
      return lemmas.length - new Set(lemmas).size;
    },
  ],
  "a deed done twice": [
    1.5,
    ({ sentence, earlier }) => {
      const done = new Set(
        earlier.flatMap(({ events }) => events.filter(({ status }) => status === "true").map(deedOf)),
      );
      return sentence.events.some(
        (event) => event.status !== "negated" && event.verb !== "say" && done.has(deedOf(event)),
      );
    },
  ],
  "a goal before its turn": [
    4,
    (circumstances) => {
      const { met, later } = turns(circumstances);
      return met.filter((goal) => later.includes(goal)).length;
    },
  ],
  "a later goal's deed": [
    1,
    (circumstances) => {
      const { met, later } = turns(circumstances);
      const verbsOf = (goals: Goal[]) => goals.flatMap(({ events }) => events.map(({ verb }) => verb));
      return circumstances.sentence.events.some(
        ({ verb, status }) => status !== "unreal" && verbsOf(later).includes(verb) && !verbsOf(met).includes(verb),
      );
    },
  ],
  "the goal pasted in": [
    1.2,
    (circumstances) =>
      turns(circumstances).met.some((goal) => {
        const given = new Set(goal.sentence.words.map(({ lemma }) => lemma));
        const added = circumstances.sentence.words.filter(
          (word) => isContent(word) && !given.has(word.lemma) && !/^(then|finally|soon|last|so)$/.test(word.lower),
        );
        return (
          added.length === 0 ||
          ` ${wordsOf(circumstances.sentence).join(" ")} `.includes(` ${wordsOf(goal.sentence).join(" ")} `)
        );
      }),
  ],
  "clauses tacked on": [
    0.45,
    ({ sentence }) =>
      sentence.events.filter(({ clause }) => ["conj", "advcl", "parataxis", "acl:relcl"].includes(clause.relation))
        .length,
  ],
  "more words than it needs": [0.08, ({ sentence }) => Math.max(0, wordsOf(sentence).length - PLAIN_LENGTH)],
  "a deed told at one remove": [
    0.7,
    ({ sentence }) =>
      mainEvents(sentence).some(({ clause }) =>
        childrenOf(clause, "aux").some(({ lemma }) => lemma === "have" || lemma === "be"),
      ),
  ],
  "a pronoun that changes the subject": [
    0.7,
    ({ sentence, earlier }) => {
      const subjectsOf = (one: Sentence) => mainEvents(one).flatMap((event) => inSlot(event, "subject"));
      const last = earlier
        .slice(-1)
        .flatMap(subjectsOf)
        .map(({ entity }) => entity?.id);
      return subjectsOf(sentence).some(
        ({ lemma, entity }) => /^(he|she|it|they)$/.test(lemma) && !last.includes(entity?.id),
      );
    },
  ],
};

export const costOfFaults = (circumstances: Circumstances) =>
  sum(Object.values(FAULTS).map(([cost, count]) => cost * Number(count(circumstances))));
