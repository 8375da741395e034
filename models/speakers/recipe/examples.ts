/** Usage: tsx examples.ts OUT. Turns the sketches that skim.ts left in OUT into the clues and answers for train.py. */
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { deserialize } from "node:v8";
import { callsIn, type Person, Talk } from "../../../src/main/engine/reader/speech/talk";
import { questionOf } from "../../../src/main/engine/reader/speech/voices";
import { seeded } from "../../../src/main/engine/runtime";
import { withTagsHidden } from "./hide";
import type { Skimmed } from "./skim";

/** How often each passage is gone through with other tags hidden. */
const DRAWS = 2;
/** A turn that is further than this from any with an answer is left out. */
const MARGIN = 4;

const numbers = new Map<string, number>();
const numbered = (clues: string[]) =>
  [...new Set(clues)].map((clue) => numbers.get(clue) ?? numbers.set(clue, numbers.size).size - 1);

/** The runs of turns that have answers. @param marks Further clues for each turn that has one. */
function runsOf({ book, sketches, answers }: Skimmed, marks: string[] = []) {
  const talk = new Talk(sketches);
  const answerAt = (place: number) => answers.get(talk.turns[place]?.quotations[0] ?? 0);
  const runs: object[][] = [[]];
  let before: Person[] = [];
  for (const [place, turn] of talk.turns.entries()) {
    const isWanted = Array.from({ length: 2 * MARGIN + 1 }, (_, step) => answerAt(place + step - MARGIN)).some(Boolean);
    if (!isWanted) {
      if (before.length > 0) runs.push([]);
      before = [];
      continue;
    }
    const { candidates, earlier, given, shared, own } = questionOf(talk, place, before);
    const placesOf = (suits: (one: Person) => boolean) => candidates.flatMap((one, index) => (suits(one) ? index : []));
    const answer = given === undefined ? answerAt(place) : undefined;
    const right = placesOf(({ entity }) => answer?.includes(entity.id) ?? false);
    // Someone's name is a better answer than "the girl".
    const named = right.filter(
      (index) => candidates[index]!.entity.named || candidates[index]!.entity.id === "narrator",
    );
    const speakers = named.length > 0 ? named : right;
    const told = [...callsIn(turn).map(({ entity }) => entity), turn.tag?.hearer];
    runs.at(-1)!.push({
      shared: numbered([...shared, ...(answer ? marks : [])]),
      own: own.map(numbered),
      earlier,
      given: given ?? null,
      speakers: answer && speakers.length === 0 ? [0] : speakers,
      hearers: placesOf(
        (one) => one.speaks.between(0, Infinity) > 0 && told.some((other) => other?.id === one.entity.id),
      ),
      tag: turn.tag?.speaker.form ?? "none",
    });
    before = candidates;
  }
  return runs.filter((turns) => turns.length > 0).map((turns) => ({ book, turns }));
}

function write(out: string): void {
  const skimmed = (name: string) => deserialize(readFileSync(path.join(out, `${name}.sketches`))) as Skimmed[];
  const random = seeded(1);
  const training = [...skimmed("novels-train"), ...skimmed("litbank-train")];
  const hidden = Array.from({ length: DRAWS }, () => training.map((one) => withTagsHidden(one, random))).flat();
  const sets = {
    labelled: training.flatMap((one) => runsOf(one)),
    // The mark takes up what is peculiar to lines that their author had tagged.
    hidden: hidden.flatMap((one) => runsOf(one, ["tag hidden"])),
    novels: skimmed("novels-dev").flatMap((one) => runsOf(one)),
    litbank: skimmed("litbank-dev").flatMap((one) => runsOf(one)),
  };
  writeFileSync(path.join(out, "examples.json"), JSON.stringify({ clues: [...numbers.keys()], sets }));
}

write(process.argv[2]!);
