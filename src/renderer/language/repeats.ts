/** Finds what a reader would hear twice: a word that echoes, a word that is leant on, a phrase that comes back. */
import { type Match, matchAt } from "../../shared/find";
import { plainForm, wordsOf } from "./words";

export type Place = Match & { sceneId: string };

export interface Repeat {
  text: string;
  count: number;
  /** The first few. */
  places: Place[];
}

export type Repeats = Record<"close" | "words" | "phrases", Repeat[]>;

const ECHO_DISTANCE = 40;
const [SHORTEST_PHRASE, LONGEST_PHRASE] = [3, 12];
const [MOST_REPEATS, MOST_PLACES] = [50, 30];

/** Words that any page is full of. */
const COMMON = new Set(
  `a about after again against all also am an and any are as at be because been before being between both but by can
  could did do does down each for from had has have he her here hers herself him himself his how i if in into is it its
  itself may me might more most much must my myself no nor not now of off on one only onto or other our out over own said shall she
  should so some such than that the their them themselves then there these they this those through to too under until up
  upon us was we were what when where which while who whom whose why will with would yes yet you your`.split(/\s+/),
);

interface Token {
  scene: { id: string; text: string };
  start: number;
  end: number;
  form: string;
  /** It follows the last word with only a space or a hyphen between. */
  joined: boolean;
  /** It is neither a common word nor a name. */
  tells: boolean;
}

function tokensOf(scenes: Token["scene"][]): Token[] {
  /** Above zero for a name: a word that has a capital within a sentence more often than not. */
  const capitals = new Map<string, number>();
  const tokens = scenes.flatMap((scene) =>
    wordsOf(scene.text).map(({ text, start, end }, index, words) => {
      const form = plainForm(text).toLowerCase();
      const joined = words[index - 1]?.end === start - 1 && /[ \u00a0-]/.test(scene.text.charAt(start - 1));
      capitals.set(form, (capitals.get(form) ?? 0) + (/^\p{Lu}/u.test(text) ? Number(joined) : -1));
      return { scene, start, end, form, joined, tells: false };
    }),
  );
  for (const token of tokens) {
    const { form } = token;
    const isCommon = form.length < 3 || COMMON.has(form.replace(/'.*/, "")) || form.endsWith("n't");
    token.tells = !isCommon && capitals.get(form)! <= 0;
  }
  return tokens;
}

/** The groups of two or more indexes that share a key. */
function alike(indexes: number[], keyOf: (index: number) => string | undefined): number[][] {
  const groups = new Map<string, number[]>();
  for (const index of indexes) {
    const key = keyOf(index);
    if (key !== undefined && !groups.get(key)?.push(index)) groups.set(key, [index]);
  }
  return [...groups.values()].filter((group) => group.length > 1);
}

interface Found {
  starts: number[];
  length: number;
}

/** Grows each repeated word for as long as it still repeats, and keeps a phrase only if it repeats outside longer ones. */
function phrasesIn(tokens: Token[], words: number[][]): Found[] {
  const levels: Found[][] = [];
  for (let length = 2, groups = words; length <= LONGEST_PHRASE; length++) {
    const last = (start: number) => tokens[start + length - 1];
    groups = groups.flatMap((group) => alike(group, (start) => (last(start)?.joined ? last(start)?.form : undefined)));
    if (length >= SHORTEST_PHRASE) levels.unshift(groups.map((starts) => ({ starts, length })));
  }
  const covered = new Uint8Array(tokens.length);
  return levels.flatMap((level) =>
    level.filter(({ starts: [first = 0], starts, length }) => {
      const telling = tokens.slice(first, first + length).filter(({ tells }) => tells).length;
      if (telling < 2 || starts.filter((start) => !covered[start]).length < 2) return false;
      for (const start of starts) covered.fill(1, start, start + length);
      return true;
    }),
  );
}

function describe(tokens: Token[], { starts, length }: Found): Repeat {
  const places = starts.slice(0, MOST_PLACES).map((index): Place => {
    const { scene, start } = tokens[index]!;
    return { sceneId: scene.id, ...matchAt(scene.text, start, tokens[index + length - 1]!.end) };
  });
  const spellings = places.map(({ text }) => text);
  return { text: spellings.find((text) => /^\p{Ll}/u.test(text)) ?? spellings[0]!, count: starts.length, places };
}

export function findRepeats(scenes: { id: string; text: string }[]): Repeats {
  const tokens = tokensOf(scenes);
  const repeated = alike([...tokens.keys()], (index) => tokens[index]?.form);
  const telling = repeated.filter(([first = 0]) => tokens[first]?.tells);
  const echoes = (a: number, b?: number) =>
    b !== undefined && Math.abs(a - b) <= ECHO_DISTANCE && tokens[a]?.scene === tokens[b]?.scene;
  const close = telling.map((group) => group.filter((at, n) => echoes(at, group[n - 1]) || echoes(at, group[n + 1])));

  const top = (found: Found[]) =>
    found
      .sort((a, b) => b.starts.length * b.length - a.starts.length * a.length)
      .slice(0, MOST_REPEATS)
      .map((each) => describe(tokens, each));
  const singly = (groups: number[][], least: number) =>
    groups.filter((starts) => starts.length >= least).map((starts) => ({ starts, length: 1 }));
  return { close: top(singly(close, 2)), words: top(singly(telling, 3)), phrases: top(phrasesIn(tokens, repeated)) };
}
