/** What makes a sentence unfit to keep. A candidate is kept only up to its first such sentence. */
import { type Sentence, speaksAs, tensesOf } from "../../reader";
import { isAside } from "../faults/voice";
import type { Storyline } from "../storyline";
import type { Voice } from "../voice";
import type { Brief } from "./brief";
import { echoesNote, repeats, restates, wordsIn } from "./echoes";

/** How much of the page a new sentence is compared with. */
export const RECENT = { sentences: 30, characters: 8000 };

interface Reading {
  sentence: Sentence;
  before: Storyline;
  after: Storyline;
  brief: Brief;
  voice: Voice;
  /** The end of the page and all that has been added to it, up to this sentence. */
  page: string;
}

function slipsInTense(sentence: Sentence, { tense }: Voice): boolean {
  const tenses = tensesOf(sentence);
  return tenses.length > 0 && !tenses.includes(tense);
}

/** A page that looks back, or says what is always so, may do that again, but not twice running. */
function losesTense({ sentence, before, brief, voice }: Reading): boolean {
  if (!brief.narration.tense || !slipsInTense(sentence, voice)) return false;
  const earlier = before.world.sentences(RECENT.sentences).filter((one) => tensesOf(one).length > 0);
  const slips = earlier.map((one) => slipsInTense(one, voice));
  return !slips.includes(true) || (before.written.length > 0 && slips.at(-1) === true);
}

function isSaidTwice({ sentence, before, brief, page }: Reading): boolean {
  const own = sentence.text.slice(before.begun?.text.length);
  const words = wordsIn(sentence.text);
  const isSame = ({ text }: Sentence) => wordsIn(text).join() === words.join();
  const isCopy = words.length > 2 && before.world.sentences(RECENT.sentences).some(isSame);
  return isCopy || repeats(own, `${page} ${brief.following ?? ""}`);
}

const FLAWS: Record<string, (reading: Reading) => boolean> = {
  "a moral, or an assistant's talk": ({ sentence }) => isAside(sentence.narration.map(({ text }) => text).join(" ")),
  "it echoes your notes": ({ sentence, brief, page }) =>
    echoesNote(sentence, `${brief.note ?? ""} ${brief.instruction ?? ""}`, page) ||
    repeats(
      sentence.text,
      [brief.note, brief.instruction, brief.synopsis, brief.people, ...brief.earlier.slice(-3)].join(" "),
    ),
  "it only restates a goal": ({ sentence, before }) =>
    !before.begun && before.progress.some(({ goal, metBy }) => !metBy && restates(sentence, goal)),
  "repeated words": isSaidTwice,
  "wrong tense": losesTense,
  "wrong person": ({ sentence, brief, voice }) =>
    brief.narration.person === "third" && !voice.firstPerson && speaksAs(sentence, "I"),
  "a goal out of its turn": ({ after: { progress }, sentence }) =>
    progress.some(({ metBy }, place) => metBy === sentence && progress.slice(0, place).some((one) => !one.metBy)),
};

export const flawOf = (reading: Reading) => Object.keys(FLAWS).find((name) => FLAWS[name]!(reading));
