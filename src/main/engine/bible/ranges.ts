import { type Book, type BookFact, isAsserted, remembered } from "../book";

/** These add up: a second sister ends nothing. */
const CUMULATIVE = new Set(["kin", "has kin", "lacks"]);

const valueOf = ({ stated: { value } }: BookFact) => (value === "owns" ? "has" : value);

/** For each fact that stops holding, the number of the sentence that ends it. */
export const endsIn = remembered((book: Book) => {
  const ends = new Map<BookFact, number>();
  const standing = new Map<string, BookFact[]>();
  for (const fact of book.facts) {
    const { holder, other, stated, scene } = fact;
    if (!holder || !isAsserted(fact) || scene.mode || CUMULATIVE.has(stated.aspect)) continue;
    const about = stated.aspect === "holds" || stated.aspect === "seniority" ? other?.number : "";
    const key = `${holder.number}|${about}|${stated.aspect}`;
    const before = standing.get(key);
    if (before && valueOf(before[0]!) === valueOf(fact)) before.push(fact);
    else {
      for (const one of before ?? []) ends.set(one, fact.number);
      standing.set(key, [fact]);
    }
  }
  return ends;
});
