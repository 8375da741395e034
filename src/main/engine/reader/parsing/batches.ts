/** How sentences share a run of the network. */
import { grouped } from "../../../../shared/lists";
import { floats, integers } from "../../runtime";

/** A sentence as the encoder takes it. */
export interface Pieces {
  ids: number[];
  /** Each piece's letter case. */
  shapes: number[];
  /** The first piece of each word. */
  firsts: number[];
}

/** Enough cells for the products to run at full speed, and few enough that a run is over in a moment. */
const CELLS_A_RUN = 256;
const WIDTH_STEP = 8;
const SHUT_OUT = -1e9;

/** The width of the grid on which a sentence is read. Rounding differs with it, so no other sentence may decide it. */
export const widthOf = ({ ids }: Pieces) => WIDTH_STEP * Math.ceil(ids.length / WIDTH_STEP);

/** Parts sentences into runs, each of one width. */
export function inBatches<Item>(items: Item[], piecesOf: (item: Item) => Pieces): Item[][] {
  return grouped(items, (item) => widthOf(piecesOf(item))).flatMap((alike) => {
    const most = Math.ceil(CELLS_A_RUN / widthOf(piecesOf(alike[0]!)));
    return grouped(alike.entries(), ([place]) => Math.floor(place / most)).map((run) => run.map(([, item]) => item));
  });
}

/** The word graph's inputs for one batch. */
export function inputsFor(batch: Pieces[]) {
  const width = widthOf(batch[0]!);
  const grid = new Array<number>(batch.length * width).fill(0);
  const wordGrid = [...grid];
  const mask = new Float32Array(grid.length).fill(SHUT_OUT);
  const cells: number[] = [];
  const firsts: number[] = [];
  for (const [line, sentence] of batch.entries()) {
    for (const [word, first] of sentence.firsts.entries()) {
      wordGrid[line * width + word] = firsts.length;
      firsts.push(cells.length + first);
    }
    for (const position of sentence.ids.keys()) {
      grid[line * width + position] = cells.length;
      mask[line * width + position] = 0;
      cells.push(line * width + position);
    }
  }
  return {
    ids: integers(batch.flatMap(({ ids }) => ids)),
    shapes: integers(batch.flatMap(({ shapes }) => shapes)),
    positions: integers(cells.map((cell) => cell % width)),
    cells: integers(cells),
    firsts: integers(firsts),
    grid: integers(grid, [batch.length, width]),
    wordGrid: integers(wordGrid, [batch.length, width]),
    mask: floats(mask, [batch.length, 1, 1, width]),
  };
}
