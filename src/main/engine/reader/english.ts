import { wordSet } from "./parsing/word";

/** Common in English and rare in its neighbours. They are about a third of any English prose. */
const COMMON =
  wordSet(`the and of to that it with his her she you they them their had have has were are be been not but this
  from at by what when which who would could there then out up into him my your our said for was he is i in on`);
/** Below these, a text is too short to tell, and too short to matter. */
const LEAST = { letters: 120, latin: 0.5, common: 0.13 };
const SAMPLE = 6000;

/** Whether the reader can make anything of a scene. */
export function isEnglish(text: string): boolean {
  const sample = text.slice(0, SAMPLE);
  const count = (pattern: RegExp) => sample.match(pattern)?.length ?? 0;
  const letters = count(/\p{L}/gu);
  if (letters < LEAST.letters) return letters === 0 || count(/\p{Script=Latin}/gu) > 0;
  if (count(/\p{Script=Latin}/gu) < LEAST.latin * letters) return false;
  const words = sample.toLowerCase().match(/\p{L}+/gu)!;
  const common = words.filter((word) => COMMON.has(word));
  // Dutch and German share "in", "was" and "is" with English, but not "the" and "and".
  const isVaried = common.some((word) => /^(the|and|she|you|with|that|they|it)$/.test(word));
  return isVaried && common.length >= LEAST.common * words.length;
}
