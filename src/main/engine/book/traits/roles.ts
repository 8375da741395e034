import { childOf, childrenOf, conjunctsOf, markerOf, type Mention, type Word } from "../../reader";
import { type Gleaning, isLikened } from "./trait";

/** A noun that says what someone is. */
export interface Role {
  holder: Mention;
  noun: Word;
  /** Whether the sentence says so in so many words, rather than calling someone by the noun. */
  isStated: boolean;
}

/** In "her husband Tom", the name that follows the noun, whatever the parser has made of the two. */
const nameAfter = ({ sentence }: Gleaning, noun: Word) =>
  sentence.mentions.find(
    ({ start, form, entity }) => start === noun.end + 1 && form === "name" && entity.kind === "character",
  )?.word;

/** "Ana was a pilot", "Ana, the pilot", "the pilot, Ana", "worked as a pilot", "as the eldest, Ana…", and "the pilot". */
export function rolesIn(gleaning: Gleaning): Role[] {
  return gleaning.sentence.words.flatMap((noun): Role[] => {
    if (!["NOUN", "ADJ", "PROPN"].includes(noun.class) || isLikened(noun)) return [];
    const first =
      noun.relation === "conj" && conjunctsOf(noun.head!).includes(noun) && childOf(noun.head!, "cop")
        ? noun.head!
        : noun;
    const event = gleaning.eventOver(first);
    const isAs =
      markerOf(first) === "as" &&
      event &&
      first.head === event.clause &&
      (first.index < event.clause.index || /^(work|serve|practi[sc]e|train|employ)$/.test(event.verb));
    const isBecoming = event?.verb === "become" && first.head === event.clause && first.relation !== "nsubj";
    if (event && (isAs || isBecoming || (event.clause === first && childOf(first, "cop") && !markerOf(first)))) {
      const holders = event.status === "true" ? gleaning.in(event, event.verb === "employ" ? "object" : "subject") : [];
      return holders.map((holder) => ({ holder, noun, isStated: true }));
    }
    const beside =
      noun.relation === "appos" || noun.relation === "compound"
        ? noun.head
        : (childrenOf(noun, "appos").find((one) => one.class === "PROPN") ??
          (childOf(noun, "nmod:poss") ? nameAfter(gleaning, noun) : undefined));
    const [other, own] = [gleaning.mentionAt(beside), gleaning.mentionAt(noun)];
    if (other && (noun.relation === "appos" || other.form === "name")) return [{ holder: other, noun, isStated: true }];
    // In "her brother was Tom", it is Tom who is the brother.
    const named =
      noun.relation === "nsubj" && event?.status === "true" && event.verb === "be" && gleaning.mentionAt(noun.head);
    if (named && named.form === "name" && !markerOf(named.word)) return [{ holder: named, noun, isStated: true }];
    return own ? [{ holder: own, noun, isStated: false }] : [];
  });
}
