import { InvalidArgumentError, Option } from "commander";
import { z } from "zod";
import { Problem } from "../../../shared/problem";
import { readTextFile } from "../../services/story-file";

const Case = z.object({ text: z.string(), goal: z.array(z.string()).default([]) });

export const goalOption = () => new Option("--goal <text...>", "something that should come true, as a plain sentence");
export const batchOption = () =>
  new Option("--batch <cases.jsonl>", 'lines of {"text", "goal"}; prints a line of JSON for each');

export function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}

export const goalsFrom = (texts: string[] = []) => texts.map((text, index) => ({ id: String(index), text }));

/** The stories of a batch file. Every line is checked before any work is done. */
export async function readCases(file: string) {
  const lines = (await readTextFile(file)).split(/\r\n?|\n/);
  return lines.flatMap((line, index) => {
    if (line.trim() === "") return [];
    try {
      const { text, goal } = Case.parse(JSON.parse(line));
      return [{ scenes: [{ id: "text", text }], goals: goalsFrom(goal) }];
    } catch (cause) {
      throw new Problem(
        `Line ${index + 1} of the batch is not a case: write it as {"text": "…", "goal": ["…"]}.`,
        "bad-call",
        { cause },
      );
    }
  });
}
