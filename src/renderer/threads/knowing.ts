/** Who knows a secret by some point in the book. */
import { best } from "../../shared/lists";
import type { Entry } from "../project";
import { goesBy, type Member } from "../reader/cast";
import { isLearning, type PlacedThread } from "./plot";

const inWords = new Intl.ListFormat("en-GB");

/** A page that has been renamed or merged keeps the old name among its others. */
export const nameIn = (cast: Member[], who: string) =>
  (cast.find(({ name }) => name === who) ?? cast.find(({ entry }) => entry && goesBy(entry, who)))?.name ?? who;

/**
 * "Ada knows. Tom does not yet.", and the marks that it rests on.
 * @param read The scenes that have been read by then.
 */
export function whoKnows({ knownBy, marks }: PlacedThread, read: Entry[], cast: Member[]) {
  const all = marks.filter(isLearning);
  const learnings = all.filter(({ scene }) => read.includes(scene));
  const namesIn = (some: typeof all) => [
    ...new Set([...knownBy, ...some.map(({ mark }) => mark.who)].map((who) => nameIn(cast, who))),
  ];
  const knowing = namesIn(learnings);
  const notYet = namesIn(all).filter((name) => !knowing.includes(name));
  const some = `${inWords.format(knowing) || "Nobody"} ${knowing.length > 1 ? "know" : "knows"}.`;
  const others = notYet.length > 0 ? ` ${inWords.format(notYet)} ${notYet.length > 1 ? "do" : "does"} not yet.` : "";
  return { text: some + others, learnings };
}

/** Short words are left out, since nearly all of them are grammar. */
const wordsIn = (text: string): string[] => text.toLowerCase().match(/\p{L}{4,}/gu) ?? [];

/** For a question of who knows: the secret whose name it has most of, or the only one if it says "secret". */
export function secretAskedAbout(question: string, threads: PlacedThread[]): PlacedThread | undefined {
  if (!/\bwho\b.*\b(knows?|knew|learn(s|ed|t)?|(finds?|found) out)\b/i.test(question)) return undefined;
  const secrets = threads.filter(({ kind }) => kind === "secret");
  const asked = wordsIn(question);
  function shareOf({ name }: PlacedThread): number {
    const words = wordsIn(name);
    const isWhole = name.trim() !== "" && question.toLowerCase().includes(name.toLowerCase());
    return isWhole ? 1 : words.filter((word) => asked.includes(word)).length / Math.max(1, words.length);
  }
  const nearest = best(secrets, shareOf);
  if (nearest && shareOf(nearest) > 0.5) return nearest;
  return secrets.length === 1 && asked.includes("secret") ? secrets[0] : undefined;
}
