/** What a book has left open, and whether some sentences take it up. */
import { dot } from "../../../../shared/lists";
import type { LooseEnd, OwnThread } from "../../../../shared/resolutions";
import type { Book, Member } from "../../book";
import type { OpenThread } from "../../continuity";
import { factOf, type Goal } from "../../goals";
import type { Embed } from "../../models";
import { parseName, type Reader, type Sentence, spelledOut, type Word } from "../../reader";
import { topicsOf } from "../discourse/signs";
import { factFor } from "../threads";

export interface Matter extends LooseEnd {
  /** As a large writer is told of it. */
  told: string;
  /** The words by which an ending is seen to take it up. */
  gist: string;
  /** What would settle it, for a small writer. Without one, it is only something to turn to. */
  fact?: string;
  goal?: Goal;
}

/** In characters. */
const MOST_TOLD = 220;
const MAIN_PEOPLE = 5;
/** A sentence takes a matter up if it has this share of its words, or is this near to it in meaning. */
const TAKEN_UP = { words: 0.5, meaning: 0.55 };

const plain = (text: string) => text.replace(/\s+/g, " ").trim().slice(0, MOST_TOLD);

export function ofOwnThread({ kind, name, note }: OwnThread): Matter {
  const gist = [plain(name), plain(note)].filter(Boolean).join(": ");
  const ask = { thread: "How this comes out", secret: "How this secret comes to light", clue: "What comes of this" };
  return { kind, name, told: `${ask[kind]}: ${gist}`, gist };
}

export function ofGoal(goal: Goal, name: string): Matter {
  return { kind: "goal", name, told: `This must happen: ${plain(name)}`, gist: name, fact: factOf(goal), goal };
}

export function ofLooseThread(thread: OpenThread, hero: string): Matter {
  const { kind, message, about } = thread;
  const name = {
    want: message.replace(/, and the story does not.*/, "."),
    lost: `What is lost: ${about.name}`,
    unused: `What was set up: ${about.name}`,
    vanished: `What has become of ${about.name}?`,
  }[kind];
  const told =
    kind === "vanished" ? name : `What comes of this: ${plain(kind === "want" ? name : thread.line.sentence.text)}`;
  return { kind: "loose", name, told, gist: kind === "want" ? name : about.name, fact: factFor(thread, hero) };
}

export const ofQuestion = (name: string, gist = name): Matter => ({ kind: "question", name, told: name, gist });

/** Those whom the book mentions most, and first the most. */
export const mainPeopleIn = ({ cast }: Book): Member[] =>
  cast.members
    .filter((member) => member.kind === "character" && member.isNamed)
    .sort((a, b) => b.mentions - a.mentions)
    .slice(0, MAIN_PEOPLE);

/** The words of the first name, without its title. */
function firstNameIn(words: Word[]): string[] {
  const from = words.findIndex((word) => word.class === "PROPN");
  const to = words.findIndex((word, index) => index > from && word.class !== "PROPN");
  const name = words.slice(from, to < 0 ? undefined : to).map(({ text }) => text);
  return from < 0 ? [] : parseName(name.join(" ")).parts;
}

/** A goal is not for this to decide: the judge does. A question is answered only of the one whom it asks about. */
export async function takesUp(reader: Reader, embed: Embed | undefined, sentences: Sentence[], matter: Matter) {
  const asked = await reader.parser.parse(matter.gist);
  const [wanted, name] = [topicsOf(asked), matter.kind === "question" ? firstNameIn(asked) : []];
  for (const text of sentences.map((sentence) => spelledOut(sentence))) {
    const words = await reader.parser.parse(text);
    if (name.length > 0 && !words.some(({ lower }) => name.includes(lower))) continue;
    if ([...topicsOf(words)].filter((lemma) => wanted.has(lemma)).length > TAKEN_UP.words * wanted.size) return true;
    if (embed && dot(await embed(matter.gist), await embed(text)) >= TAKEN_UP.meaning) return true;
  }
  return false;
}
