/** Who is meant by a description that a scene uses without bringing anybody in: "the girl", "her father". */
import { parseName } from "../../reader";
import type { Member } from "./member";

/**
 * A description is someone's if the book has used it of them this often, this many times more than of anyone else with a
 * name, and this share as often as of people with none.
 */
const THEIRS = { times: 2, lead: 2, share: 0.5 };
/** A Mr. and a Mrs. are a household if neither is mentioned this many times more than the other. */
const BALANCE = 5;

/** @param unclaimed How often the book uses it of someone who has no name. */
export function bearerOf(description: string, present: Member[], unclaimed: number): Member | undefined {
  const uses = (member: Member | undefined) => member?.nouns.get(description) ?? 0;
  const [first, second] = present.filter(uses).sort((a, b) => uses(b) - uses(a));
  return uses(first) >= Math.max(THEIRS.times, THEIRS.lead * uses(second), THEIRS.share * unclaimed)
    ? first
    : undefined;
}

/** The Mr. or Mrs. who is someone's husband, wife, father or mother, going by their surname. */
export function relativeOf(owner: Member, noun: string, named: (name: string) => Member | undefined) {
  if (!/^(husband|wife|father|mother)$/.test(noun)) return undefined;
  const names = [...owner.names.keys()].map(parseName);
  const surname = names.find(({ parts, titles }) => parts.length > 1 || /^mrs?$/.test(titles[0] ?? ""))?.parts.at(-1);
  const [mister, missus] = surname ? [named(`Mr. ${surname}`), named(`Mrs. ${surname}`)] : [];
  if (!mister || !missus) return undefined;
  if (mister.mentions > BALANCE * missus.mentions || missus.mentions > BALANCE * mister.mentions) return undefined;
  if (owner === mister) return noun === "wife" ? missus : undefined;
  if (owner === missus) return noun === "husband" ? mister : undefined;
  if (noun === "father") return mister;
  return noun === "mother" ? missus : undefined;
}
