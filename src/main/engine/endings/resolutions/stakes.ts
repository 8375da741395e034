/** The sentences of a book that tell what is at stake in it, for scenes that have no synopsis. */
import { dot } from "../../../../shared/lists";
import type { Book, Member, Scene } from "../../book";
import type { Embed } from "../../models";

/** What plots are made of. A sentence tells of the plot as far as it is near one of these in meaning. */
const STAKES = [
  "She wanted it more than anything, and had made up her mind what she would do.",
  "He was afraid that they would find out the truth about what he had done.",
  "She loved him, and he had promised to marry her.",
  "He had been killed, and they suspected who the murderer was.",
  "They had lost their money, and would be ruined.",
  "He had gone away, and she did not know whether he would ever come back.",
  "They were in danger, and there was only one way to stop it.",
];

/** In characters. */
const LENGTH = { least: 50, most: 260 };
const MOST_A_SCENE = 3;
/** Away from its page, a sentence that names someone is worth this much more than one that says only "she". */
const NAMED = 0.1;

export interface Line {
  text: string;
  /** From 0 to about 1. */
  worth: number;
}

/** A scene's few most telling sentences about these people, in order. */
export async function stakesIn(book: Book, scene: Scene, people: Member[], embed: Embed): Promise<Line[]> {
  const stakes = [];
  for (const text of STAKES) stakes.push(await embed(text));
  const lines: Line[] = [];
  for (const sentence of scene.sentences) {
    const { text, mentions } = sentence;
    const about = mentions.filter(({ entity }) => people.includes(book.who(scene, entity)!));
    if (about.length === 0 || text.length < LENGTH.least || text.length > LENGTH.most) continue;
    const vector = await embed(text);
    const nearness = Math.max(...stakes.map((one) => dot(one, vector)));
    lines.push({ text, worth: nearness + NAMED * Number(about.some(({ form }) => form === "name")) });
  }
  const kept = lines.toSorted((a, b) => b.worth - a.worth).slice(0, MOST_A_SCENE);
  return lines.filter((line) => kept.includes(line));
}
