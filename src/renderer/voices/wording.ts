import { type FavouredWord, type Measure, MEASURES, type Voice, type VoiceComparison } from "../../shared/voices";
import { capitalised, counted, figure } from "../controls";

const inWords = new Intl.ListFormat("en-GB");

const WORDING: Record<Measure, { noun: string; more: string; less: string }> = {
  length: { noun: "sentence length", more: "speaks in longer sentences", less: "speaks in shorter sentences" },
  contractions: { noun: "contractions", more: "uses more contractions", less: "uses fewer contractions" },
  questions: { noun: "questions", more: "asks more questions", less: "asks fewer questions" },
};

/** "Do these two sound alike?", answered in a sentence or two. */
export function verdictOf({ more, isEnough }: VoiceComparison, [name, other]: [string, string]): string {
  if (!isEnough) return "They say too little yet for a difference to show.";
  const ways = MEASURES.flatMap((one) => (more[one] === null ? [] : WORDING[one][more[one] === 0 ? "more" : "less"]));
  const alike = MEASURES.flatMap((one) => (more[one] === null ? WORDING[one].noun : []));
  if (ways.length === 0) return `${capitalised(name)} and ${other} are alike in ${inWords.format(alike)}.`;
  const rest = alike.length > 0 ? ` They are alike in ${inWords.format(alike)}.` : "";
  return `Beside ${other}, ${name} ${inWords.format(ways)}.${rest}`;
}

/** "1 sentence in 6" for what is rare, and "7 sentences in 10" for what is not. */
function rate(count: number, among: number, unit: string): string {
  if (count === 0) return "None";
  if (among / count >= 3.5) return `1 ${unit} in ${figure(Math.round(among / count))}`;
  return `${Math.round((10 * count) / among)} ${unit}s in 10`;
}

/** As a rate, since one of the two may say far more than the other. */
export function describeUse({ count, otherCount }: FavouredWord, voice: Voice, other: Voice): string {
  const times = Math.round(count / voice.words / (otherCount / other.words));
  const often = times === 2 ? "twice as often" : `${figure(times)} times as often`;
  return `in ${counted(count, "sentence")}, ${otherCount > 0 ? often : "against none"}`;
}

export const ROWS = [
  {
    label: "Sentence length",
    figureOf: ({ words, sentences }: Voice) => `${counted(Math.round(words / (sentences || 1)), "word")} on average`,
    exampleOf: ({ typical }: Voice) => typical,
  },
  {
    label: "Contractions",
    figureOf: ({ contractions, words }: Voice) => rate(contractions.count, words, "word"),
    exampleOf: ({ contractions }: Voice) => contractions.example,
  },
  {
    label: "Questions",
    figureOf: ({ questions, sentences }: Voice) => rate(questions.count, sentences, "sentence"),
    exampleOf: ({ questions }: Voice) => questions.example,
  },
];
