import { at } from "../../../../shared/lists";
import { readEmbeddings } from "../graphs";
import { floats, type Input, integers, type Session } from "../session";
import { KeyValueCache, type Shape } from "./key-value-cache";

/** A run cannot be cancelled, so none is long. Its work is counted in tokens, times layers, times the square of their width. */
const RUN = { tokens: 48, work: 3.7e9 };
const HIDDEN = -1e9;

/** How a model learns where its tokens stand: from inputs of their own, or from the mask. */
export interface Placing {
  inputs(positions: number[]): Record<string, Input>;
  /** The mask's value for a token that is seen from this far ahead of it. */
  cell(distance: number): number;
}

const ROTARY: Placing = {
  inputs: (positions) => ({ positions: integers(positions, [1, positions.length]) }),
  cell: () => 0,
};

interface Node {
  token: number;
  position: number;
  parent: Node | undefined;
  children: Map<number, Node>;
  /** Set once the model has read it. */
  read?: { slot: number; state: Float32Array };
}

/** Every token sequence that the model has read, as a trie: what two sequences share is computed once. */
export class TokenTree {
  private readonly roots = new Map<number, Node>();
  private readonly cache: KeyValueCache;

  constructor(
    private readonly body: Session,
    private readonly config: Shape,
    private readonly folder: string,
    private readonly placing = ROTARY,
  ) {
    this.cache = new KeyValueCache(config);
  }

  /** The model's last hidden state at each token of each sequence. All new tokens go through together. */
  async states(sequences: number[][], signal?: AbortSignal): Promise<Float32Array[][]> {
    const paths = sequences.map((tokens) => this.pathOf(tokens));
    const unread = [...new Set(paths.flatMap((path) => path.filter(({ read }) => !read)))];
    const { layers, width } = this.config;
    const most = Math.min(RUN.tokens, Math.ceil(RUN.work / (layers * width ** 2)));
    for (let start = 0; start < unread.length; start += most) {
      signal?.throwIfAborted();
      await this.read(unread.slice(start, start + most));
    }
    return paths.map((path) => path.map(({ read }) => read!.state));
  }

  /** Forgets every token that is not on the way to one of these sequences. */
  keepOnly(sequences: number[][]): void {
    const kept = new Set(sequences.flatMap((tokens) => this.pathOf(tokens)));
    for (const children of [this.roots, ...[...kept].map((node) => node.children)]) {
      for (const [token, child] of children) if (!kept.has(child)) children.delete(token);
    }
    this.cache.keepOnly(new Set([...kept].flatMap(({ read }) => (read ? [read.slot] : []))));
  }

  private pathOf(tokens: number[]): Node[] {
    let parent: Node | undefined;
    return tokens.map((token, position) => {
      const siblings = parent?.children ?? this.roots;
      const node = siblings.get(token) ?? { token, position, parent, children: new Map() };
      siblings.set(token, node);
      return (parent = node);
    });
  }

  /** Each token sees itself and its ancestors, whether they are cached or in this run. */
  private mask(nodes: Node[]): Float32Array {
    const columns = this.cache.slots + nodes.length;
    const mask = new Float32Array(nodes.length * columns).fill(HIDDEN);
    nodes.forEach((node, row) => {
      for (let seen: Node | undefined = node; seen; seen = seen.parent) {
        const column = seen.read?.slot ?? this.cache.slots + nodes.indexOf(seen);
        mask[row * columns + column] = this.placing.cell(node.position - seen.position);
      }
    });
    return mask;
  }

  private async read(wanted: Node[]): Promise<void> {
    const [{ width }, { slots }, count] = [this.config, this.cache, this.body.padded(wanted.length)];
    const padding = (): Node => ({ token: 0, position: 0, parent: undefined, children: new Map() });
    const nodes = Array.from({ length: count }, (_, row) => wanted[row] ?? padding());
    const [tokens, positions] = [nodes.map(({ token }) => token), nodes.map(({ position }) => position)];
    const outputs = await this.body.run({
      embeddings: floats(readEmbeddings(this.folder, width, tokens), [1, count, width]),
      ...this.placing.inputs(positions),
      mask: floats(this.mask(nodes), [count, slots + count]),
      parts: integers([slots, count]),
      ...this.cache.inputs(),
    });
    const states = outputs.floats("states");
    this.cache.store(outputs, count, wanted.length).forEach((slot, row) => {
      at(nodes, row).read = { slot, state: states.slice(row * width, (row + 1) * width) };
    });
  }
}
