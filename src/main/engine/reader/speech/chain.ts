/**
 * Weighs every way in which a talk could go, by the forward-backward algorithm. A state is a turn's speaker and hearer.
 * models/speakers/recipe/network.py has the same forward pass.
 */
import { at } from "../../../../shared/lists";

/** Where a turn's speaker or hearer comes from: they spoke the last turn, they heard it, or they may be anyone. */
type Source = "speaker" | "hearer" | "anyone";

/** The ways from one turn to the next. The network scores each candidate as the speaker and as the hearer of each. */
export const MOVES: [speaker: Source, hearer: Source][] = [
  ["speaker", "hearer"],
  ["hearer", "speaker"],
  ["speaker", "anyone"],
  ["hearer", "anyone"],
  ["anyone", "speaker"],
  ["anyone", "hearer"],
  ["anyone", "anyone"],
];

export interface Link {
  /** For each candidate, their place among the last turn's, or -1. The first is nobody, who can be both speaker and hearer. */
  earlier: number[];
  /** For each candidate, the odds as the speaker of each move, and then as its hearer. */
  odds: Float32Array[];
  /** The place of the speaker, where that is given. */
  given: number | undefined;
}

/** A square of states with a last row and column for "anyone", which stand for the sums of the others. */
class States {
  readonly cells: Float64Array;

  constructor(readonly size: number) {
    this.cells = new Float64Array((size + 1) ** 2);
  }

  /** Calls back with each state's cell, and the cells of its row's sum, its column's sum and the whole sum. */
  each(visit: (cell: number, row: number, column: number, whole: number) => void): void {
    const { size } = this;
    for (let speaker = 0; speaker < size; speaker++)
      for (let hearer = 0; hearer < size; hearer++)
        visit(
          speaker * (size + 1) + hearer,
          speaker * (size + 1) + size,
          size * (size + 1) + hearer,
          this.cells.length - 1,
        );
  }

  /** Makes the states add up to 1, and works out their sums. */
  normalise(): this {
    const { cells } = this;
    let total = 0;
    this.each((cell) => (total += cells[cell]!));
    this.each((cell, row, column) => {
      cells[cell]! /= total;
      cells[row]! += cells[cell]!;
      cells[column]! += cells[cell]!;
    });
    cells[cells.length - 1] = 1;
    return this;
  }
}

/** Calls back for each way into each state of a turn, from a cell of the last turn's `size` candidates. */
function eachStep(
  { earlier, odds, given }: Link,
  size: number,
  visit: (from: number, to: number, odds: number) => void,
) {
  for (let speaker = given ?? 0; speaker <= (given ?? earlier.length - 1); speaker++) {
    for (let hearer = 0; hearer < earlier.length; hearer++) {
      if (speaker === hearer && speaker > 0) continue;
      for (let move = 0; move < MOVES.length; move++) {
        const [ours, theirs] = MOVES[move]!;
        const spoke = ours === "speaker" ? earlier[speaker]! : theirs === "speaker" ? earlier[hearer]! : size;
        const heard = ours === "hearer" ? earlier[speaker]! : theirs === "hearer" ? earlier[hearer]! : size;
        if (spoke < 0 || heard < 0) continue;
        const weight = odds[speaker]![move]! * odds[hearer]![MOVES.length + move]!;
        visit(spoke * (size + 1) + heard, speaker * (earlier.length + 1) + hearer, weight);
      }
    }
  }
}

/** For each turn, the chance of each speaker (a row) with each hearer, given all the turns before and after it. */
export function chancesOf(links: Link[]): number[][][] {
  const forward = [new States(0).normalise()];
  for (const link of links) {
    const [last, next] = [at(forward, -1), new States(link.earlier.length)];
    eachStep(link, last.size, (from, to, odds) => (next.cells[to]! += last.cells[from]! * odds));
    forward.push(next.normalise());
  }

  const chances: number[][][] = [];
  let after = new States(at(forward, -1).size);
  after.cells.fill(1);
  for (let place = links.length - 1; place >= 0; place--) {
    const [link, own] = [at(links, place), at(forward, place + 1)];
    const both = new States(own.size);
    both.each((cell) => (both.cells[cell] = own.cells[cell]! * after.cells[cell]!));
    const { cells, size } = both.normalise();
    chances.push(link.earlier.map((_, row) => [...cells.subarray(row * (size + 1), row * (size + 1) + size)]));

    const [sums, later] = [new States(at(forward, place).size), after.cells];
    eachStep(link, sums.size, (from, to, odds) => (sums.cells[from]! += later[to]! * odds));
    const before = (after = new States(sums.size));
    before.each((cell, row, column, whole) => {
      before.cells[cell] = sums.cells[cell]! + sums.cells[row]! + sums.cells[column]! + sums.cells[whole]!;
    });
    before.normalise();
  }
  return chances.reverse();
}
