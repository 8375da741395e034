import { BLOCK_GAP } from "../../../shared/prose";
import type { DraftSentence } from "../../../shared/story";
import type { ChatFrame, Vocabulary } from "../runtime";
import { gapBefore, visible } from "./page";
import { headingOf, type Steer, wordsOf } from "./steer";

const INSTRUCTION =
  "Continue each story by one plain sentence. Where a note in brackets gives a fact, show it happening.";

/** Shows a writer that has no adapter what a steer asks for. */
const EXAMPLE: [steer: Steer, sentence: string][] = [
  [{ kind: "soon", fact: "Oskar mend net" }, " He spread the net across his knees and looked for the tear."],
  [{ kind: "now", fact: "Oskar mend net" }, " By noon he had mended it with a length of twine."],
  [{ kind: "now", fact: "gull steal bread" }, " While his back was turned, a gull stole the bread from his bag."],
];

/** Shown the story's own page, a writer with no adapter puts first whichever goal is most like it. So it is shown these. */
export const PLOTS = [
  "Plots, each in the order of time:",
  "Ann plants a seed. A tree grows. Ann picks the apples.",
  "I hear a noise. I go downstairs. The burglar runs away.",
  "Tom writes to the king. The king summons Tom. Tom kneels.",
  "",
].join(BLOCK_GAP);

/** What goes before the story. */
export interface Preface {
  /** What the writer has said of it. */
  note: string;
  /** What the bible says of those on the page. */
  background: string;
}

/** How a writer is spoken to: in its adapter's steers, or by an example, within its chat template if it has one. */
export interface Manner {
  adapted: boolean;
  chat?: ChatFrame;
}

/** The story is the trunk of the token tree, and each steer a branch after it. */
export class Prompter {
  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly manner: Manner,
    private readonly preface: Preface = { note: "", background: "" },
  ) {}

  story(story: readonly DraftSentence[]): number[] {
    const { encode, control } = this.vocabulary;
    const shown = visible(story).map((sentence, index) => (index > 0 ? gapBefore(sentence) : "") + sentence.text);
    const { note, background } = this.preface;
    const told = [note && headingOf(note), background && `${background}\n`, ...shown].flatMap((text) => encode(text));
    if (this.manner.adapted) return [control("<|endoftext|>"), ...told];
    const example = EXAMPLE.map(([steer, sentence]) => ` [${wordsOf(steer)}]${sentence}`).join("");
    const lesson = `${INSTRUCTION}\n\nStory 1\nOskar sat down on the harbour wall.${example}`;
    const { chat } = this.manner;
    if (!chat) return [...encode(`${lesson}\n\nStory 2\n`), ...told];
    return [...chat.before, ...encode(lesson), ...chat.after, ...encode("Story 2\n"), ...told];
  }

  steered(story: readonly DraftSentence[], steer: Steer): number[] {
    const { encode, control } = this.vocabulary;
    if (this.manner.adapted)
      return [...this.story(story), control("<|im_start|>"), ...encode(wordsOf(steer)), control("<|im_end|>")];
    return [
      ...this.story(story),
      ...(wordsOf(steer) === "go on"
        ? []
        : encode(story.length > 0 ? ` [${wordsOf(steer)}]` : `[${wordsOf(steer)}]\n`)),
    ];
  }
}
