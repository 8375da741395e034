/** A name as it is compared across a book: each title in one spelling, and without what the parser has run into it. */
import { LRUCache } from "lru-cache";
import { type Name, parseName, wordSet, wordsOfName } from "../../reader";
import { remembered } from "../remembered";

/** One title in its other spellings and languages. */
const SAME_TITLES = new Map(
  Object.entries({
    mr: "mister mester m monsieur m'sieu m'sieur herr signor signore señor senor mist",
    mrs: "madame madam mme frau signora señora senora missus missis mis",
    ms: "mistress",
    miss: "mademoiselle mlle mam'selle mam'zelle fräulein fraulein signorina señorita senorita",
    doctor: "dr doc",
    professor: "prof",
    captain: "capt cap'n",
    colonel: "col",
    general: "gen",
    lieutenant: "lt lieut",
    sergeant: "sgt sarge",
    reverend: "rev",
    aunt: "auntie aunty tante",
    grandma: "grandmother grandmamma grandmama granny",
    grandpa: "grandfather grandpapa",
    mother: "mamma mama ma",
    father: "papa pa",
    lord: "earl viscount",
  }).flatMap(([title, others]) => others.split(" ").map((other) => [other, title])),
);

/** The Earl of Ashby is Lord Ashby, and Ashby to his friends. */
const PEERS = wordSet("lord duke duchess marquis marquess marquise count countess baron baroness");
const PARTICLES = wordSet("de des da del della der di du la le st ten ter van von");

function analysed(text: string): Name {
  const words = wordsOfName(text);
  // After a first name, "M." is an initial and "Earl" a surname. Alone, Earl is as likely a first name.
  const isTitle = (index: number) =>
    words.slice(0, index).every((word) => parseName(`${SAME_TITLES.get(word) ?? word} x`).parts.length === 1);
  const isFirstName = words[0] === "earl" && words.length > 1 && words[1] !== "of";
  const usual = words.map((word, index) => (isTitle(index) && !isFirstName ? (SAME_TITLES.get(word) ?? word) : word));
  const isPeer = PEERS.has(usual[0] ?? "") && usual[1] === "of";
  const name = parseName(usual.filter((_, index) => !isPeer || index !== 1).join(" "));
  const parts = [...new Set(name.parts)].filter(
    (part, index, all) => (index === 0 || part !== "i") && (index === all.length - 1 || !PARTICLES.has(part)),
  );
  // In "Mrs. Doctor Hale", the doctor is her husband.
  const titles = name.titles[0] === "mrs" ? ["mrs"] : name.titles;
  // "Of the High Council" and "of the Council" are one.
  return { ...name, titles, parts, of: name.of.replace(/^.* /, "") };
}

const parsed = new LRUCache<string, Name>({ max: 10_000, memoMethod: analysed });

export const nameOf = (text: string): Name => parsed.memo(text);

/** Whether a name is a title and no more: "the Colonel". */
export const isBareTitle = remembered(
  ({ titles, parts, of }: Name) =>
    parts.length === 1 && !of && titles[0] !== "mrs" && parseName(`${parts[0]} x`).titles.length > 0,
);
