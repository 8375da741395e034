/** `npx tsx models/referents/recipe/names.ts` learns what the reader's vector of a name shows of its bearer's gender. */
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Reader } from "../../../src/main/engine/reader";
import { cluesOfName } from "../../../src/main/engine/reader/entities/naming";
import { at } from "../../../src/shared/lists";
import { type Example, fitChoices, rounded } from "../../choices";

/** None of them gives the gender away. */
const FRAMES = [
  "{} opened the door.",
  "“I think not,” said {}.",
  "Nobody had told {} about the letter.",
  "“Come here, {}, and sit down.”",
  "It was late when {}'s train came in.",
  "For a while {} said nothing, and the fire burned low.",
];
const WEIGHTS = path.join(__dirname, "../../../src/main/engine/reader/entities/name-genders.json");
const EACH = 3;
const DECAY = 10;

async function write(): Promise<void> {
  const reader = await Reader.load(path.join(__dirname, "../../reader"));
  const examples: Example[] = [];
  for (const section of readFileSync(path.join(__dirname, "../names.txt"), "utf8").split("# ").slice(1)) {
    const [gender, ...names] = section.trim().split(/\s+/);
    for (const name of names) {
      for (let turn = 0; turn < EACH; turn++) {
        const words = await reader.parser.parse(at(FRAMES, examples.length % FRAMES.length).replace("{}", name));
        const clues = cluesOfName(words.find(({ text }) => text === name)!);
        const options = [
          { clues, isRight: gender === "she" },
          { clues: {}, isRight: gender !== "she" },
        ];
        examples.push({ options, weight: 1 / EACH });
      }
    }
  }
  writeFileSync(WEIGHTS, `${JSON.stringify(rounded(fitChoices(examples, { decayOf: () => DECAY }), 3), null, 2)}\n`);
}

void write();
