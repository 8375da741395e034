/**
 * The passages in ../passages, one a line, with a steer in brackets before each sentence that is to be learned:
 * [=FACT], [~THING] to lead up to the next fact, and [?INSTRUCTION]. {A NOTE} may open it, and ¶ starts a paragraph.
 */
import { readFileSync } from "node:fs";
import path from "node:path";
import { headingOf, type Steer } from "../../../src/main/engine/writer/steer";
import { typeset } from "../../../src/main/engine/writer/wording";
import { splitSentences } from "../../../src/shared/sentences";
import { mannerOf, type Passage, random } from "./passage";

const SHARE = { curly: 0.3, unaimed: 0.25 };

function steerOf(mark: string, words: string, nextFact: string | undefined): Steer {
  if (mark === "=") return { kind: "now", fact: words };
  if (mark === "?") return { kind: "free", instruction: words };
  if (!nextFact || (!words && random() < SHARE.unaimed)) return { kind: "free" };
  return { kind: "soon", fact: nextFact, concept: words || undefined };
}

function passageIn(line: string): Passage {
  const [, note, opening = ""] = /^(?:\{(.*?)\} )?([^[¶]*)/.exec(line)!;
  const marked = [...line.matchAll(/(¶?)\[([=~?])(.*?)\] ([^[¶]+)/g)];
  const curly = random() < SHARE.curly;
  const given = splitSentences(opening).map(({ start, end }, index) => ({
    text: (index > 0 ? " " : "") + opening.slice(start, end),
    // Only after a note is there anything to write an opening from.
    steer: note ? { kind: "free" as const } : null,
  }));
  const steered = marked.map(([, paragraph, mark = "", words = "", text = ""], index) => ({
    text: (paragraph ? "\n" : " ") + text.trim(),
    steer: {
      ...steerOf(mark, words, marked.slice(index + 1).find((one) => one[2] === "=")?.[3]),
      manner: mannerOf(text),
    },
  }));
  const heading = note ? [{ text: headingOf(note), steer: null }] : [];
  return [...heading, ...given, ...steered].map(({ text, steer }) => ({
    text: typeset(text, { curly, single: false }),
    steer,
  }));
}

/** Each call draws the manners and the quotation marks afresh. */
export function markedPassages(names: string[]): Passage[] {
  const texts = names.map((name) => readFileSync(path.join(__dirname, "../passages", `${name}.txt`), "utf8"));
  return texts.flatMap((text) => text.trim().split("\n")).map(passageIn);
}
