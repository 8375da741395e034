import type { Writer } from "../models";
import { type Branch, type ChatFrame, isLargeModel, promptsOf, seeded, type Vocabulary } from "../runtime";
import { type Author, CARE, type Task, WARMTH } from "./author";
import { holdTo, splitLastWord } from "./half-word";
import { barAllBut } from "./barring";

/** Each token of a prompt has to be read once, and then makes every later one a little slower. */
const ROOM = 2400;
/**
 * An instructed model writes in a voice of its own, and a bare page leads to no goal. So half of each choice comes from
 * the page with no request, and the difference that the aim makes to the request is added (classifier-free guidance).
 */
const WEIGHTS = { bare: 0.5, unaimed: -0.8 };

/** The prompts that each loaded model last wrote the story from. */
const storyPrompts = new WeakMap<Vocabulary, number[][]>();

/** SmolLM2 is installed without its template, which is this. */
const chatMl = ({ encodeWithControls }: Vocabulary): ChatFrame => ({
  before: encodeWithControls("<|im_start|>user\n"),
  after: encodeWithControls("<|im_end|>\n<|im_start|>assistant\n"),
  between: encodeWithControls("<|im_end|>\n<|im_start|>user\n"),
});

export function localAuthor({ model, language, chat }: Writer, signal: AbortSignal): Author {
  const { vocabulary } = language;
  const { encode, controls } = vocabulary;
  const frame = chat ?? chatMl(vocabulary);
  const startOf = ({ begun = "", isMidWord }: Task) => (isMidWord ? splitLastWord(begun) : ([begun, ""] as const));

  function branchOf(task: Task): Branch {
    const [shown, typed] = startOf(task);
    const turn = (request: string, answer: string) => [...encode(request), ...frame.after, ...encode(answer)];
    const earlier = (task.examples ?? []).flatMap(({ request, answer }) => [
      ...turn(request, answer),
      ...frame.between,
    ]);
    const framed = (request: string) => [...frame.before, ...earlier, ...turn(request, shown)];
    const contrast = (unaimed: string) =>
      unaimed === task.request ? [] : [{ prompt: framed(unaimed), weight: WEIGHTS.unaimed }];
    const bare = shown.trim() ? [{ prompt: encode(shown), weight: WEIGHTS.bare }] : [];
    return {
      ...(task.isCareful ? CARE : WARMTH),
      ...(task.seed === undefined && { floor: 1 }),
      prompt: framed(task.request),
      mixed: task.unaimed === undefined ? [] : [...contrast(task.unaimed), ...bare],
      mostTokens: task.mostTokens,
      random: seeded(task.seed ?? 0),
      isDone: (text) => task.isDone?.(text.slice(typed.length)) ?? false,
      steer(logits, { text }) {
        if (text.length < typed.length) return holdTo(typed, text, logits, vocabulary);
        const own = text.slice(typed.length);
        const words = task.barredAfter?.(own).flatMap((word) => encode(` ${word}`).slice(0, 1)) ?? [];
        const isUnfinished = task.mayEnd?.(own) === false;
        for (const token of isUnfinished ? [...words, ...controls] : words) logits[token] = -Infinity;
        if (isUnfinished && /(^|\n)$/.test(own)) barAllBut((piece) => !piece.includes("["), logits, vocabulary);
      },
    };
  }

  return {
    isLarge: isLargeModel(model),
    isLocal: true,
    room: ROOM,
    tokensIn: (text) => encode(text).length,
    async write(tasks, { isAside } = {}) {
      const branches = tasks.map(branchOf);
      const prompts = branches.flatMap(promptsOf);
      if (!isAside) storyPrompts.set(vocabulary, prompts);
      language.keepOnly([...prompts, ...(storyPrompts.get(vocabulary) ?? [])]);
      const written = await language.generate(branches, signal);
      return tasks.map((task, index) => written[index]!.text.slice(startOf(task)[1].length));
    },
  };
}
