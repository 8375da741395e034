/** All that a writer is told, and its wording. What changes least comes first, so that a model keeps it cached. */
import type { Narration } from "../../reader";
import type { Author } from "../author";
import { excerptOf } from "./excerpt";

export interface Brief {
  /** The genre and the tone. */
  note?: string;
  /** What happens in each earlier scene, in order. */
  earlier: string[];
  /** The end of the book as it is written, with its scenes parted. */
  page: string;
  /** What the bible says of those who are here. */
  people?: string;
  /** What this scene is about. */
  synopsis?: string;
  /** Its place and its time, where the writer has set them. The page shows the rest. */
  where?: string | null;
  when?: string | null;
  narration: Partial<Narration> & { narrator?: string };
  /** What must not happen. */
  forbidden: string[];
  avoided: string[];
  /** For this once. */
  instruction?: string;
  /** The text after the caret. */
  following?: string;
}

const ROLE =
  "You are a novelist, writing on from your own page, in its voice. Write plain, exact prose, in which each thing " +
  "follows from the last. Tell what people do and say, not what they feel.";

/** The most of a request that each of these may take. The page has the rest. */
const SHARES = { earlier: 0.15, people: 0.15, forbidden: 0.05, avoided: 0.03, following: 0.08 };
/** In tokens: what is left free for the words of an aim, so that the page starts in one place whatever they are. */
const AIM = 130;

/** As many of the first items as fit. */
function within(author: Author, share: number, items: string[]): string[] {
  let room = share * author.room;
  const end = items.findIndex((item) => (room -= author.tokensIn(item) + 1) < 0);
  return end < 0 ? items : items.slice(0, end);
}

const firstWords = (author: Author, share: number, text = "") =>
  within(author, 1.5 * share, text.slice(0, 6 * share * author.room).match(/\S+\s*/g) ?? [])
    .join("")
    .trim();

const labelled = (label: string, text: string | null | undefined) => (text ? `${label}${text}` : "");
const joined = (parts: string[]) => parts.filter(Boolean).join("\n\n");

function tellingOf({ person, tense, narrator }: Brief["narration"]): string {
  const ways = [person && `the ${person} person`, tense && `the ${tense} tense`].filter(Boolean);
  const teller = person === "first" && narrator ? ` “I” is ${narrator}.` : "";
  return ways.length > 0 ? `Tell it in ${ways.join(" and ")}.${teller}` : "";
}

/**
 * The request as far as its aim, and the words that the answer begins with. A local model gets the end of the page as the
 * start of its own answer, which keeps it in the page's voice.
 */
export function wordingOf(author: Author, brief: Brief) {
  const earlier = within(author, SHARES.earlier, brief.earlier.toReversed()).reverse();
  const before = joined([
    ROLE,
    labelled("How the book should feel, which is never to be said outright: ", brief.note),
    labelled("Earlier in the book:\n", earlier.join("\n")),
  ]);
  const after = joined([
    labelled("Known facts: ", firstWords(author, SHARES.people, brief.people)),
    labelled("This scene is about: ", brief.synopsis),
    labelled("Where: ", brief.where),
    labelled("When: ", brief.when),
    labelled("This must not happen: ", within(author, SHARES.forbidden, brief.forbidden).join(" ")),
    labelled("Never use these words: ", within(author, SHARES.avoided, brief.avoided).join(", ")),
    labelled(
      "This is written already, and comes after your part:\n",
      firstWords(author, SHARES.following, brief.following),
    ),
    tellingOf(brief.narration),
    labelled("This time: ", brief.instruction),
  ]);
  const room = author.room - author.tokensIn(before + after) - AIM;
  const { shown, lead } = excerptOf(brief.page, (text) => author.tokensIn(text) <= room, author.isLocal);
  const told = joined([before, labelled("The story so far:\n\n", shown.trim()), after]);
  return { told, lead };
}
