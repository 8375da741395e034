/** Puts the later sentences of the judge's `planted` data into their novels. */
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { at } from "../../../src/shared/lists";

const DATA = path.resolve(__dirname, "../../judge/data");
/** So many of a block's errors are planted, and so many of its near misses. */
const PLANTED = { errors: 2, harmless: 1 };
/** Every so many plants, one stands within a few paragraphs of what it bears on. */
const CLOSE = { every: 4, paragraphs: 3 };

/** A sentence that was written for a text, with the words that it contradicts, or null if it only seems to. */
export interface Plant {
  later: string;
  earlier: string | null;
}

/** Where a block has several tellings, the first is the one that explains nothing. */
function markedIn(lines: string[]): { mark: string | undefined; text: string }[] {
  const claims = lines.filter((line) => line.startsWith(": ")).map((line) => line.slice(2));
  const marked = lines.filter((line) => !line.startsWith(": "));
  if (claims.length > 0) return claims.map((text, place) => ({ mark: at(marked, 0)[place], text }));
  return marked.map((line) => ({ mark: line[0], text: line.slice(2) }));
}

export function planted(file: string): { text: string; plants: Plant[] } {
  const own = readFileSync(file, "utf8")
    .split(/\n\s*\n/)
    .filter((paragraph) => paragraph.trim());
  const paragraphs = [...own];
  const plants: Plant[] = [];
  const blocks = readdirSync(DATA)
    .filter((name) => name.startsWith("planted"))
    .sort()
    .flatMap((name) => readFileSync(path.join(DATA, name), "utf8").split(/^@ /m));
  for (const block of blocks) {
    const [passage = "", ...lines] = block.split("\n").filter((line) => /^[^#]/.test(line));
    const found = new RegExp(`\\b${path.basename(file, ".md")} (\\d+)\\.`).exec(passage);
    if (!found) continue;
    const source = Number(found[1]);
    const marked = (mark: string) => markedIn(lines).filter((one) => one.mark === mark);
    for (const { mark, text } of [...marked("-").slice(0, PLANTED.errors), ...marked("?").slice(0, PLANTED.harmless)]) {
      const room = own.length - source;
      const reach = plants.length % CLOSE.every === 0 ? Math.min(room, CLOSE.paragraphs) : room;
      // Multiples of the golden ratio spread them evenly.
      paragraphs[source + Math.floor(((plants.length * 0.618034) % 1) * reach)] += `\n\n${text}`;
      plants.push({ later: text, earlier: mark === "-" ? at(own, source) : null });
    }
  }
  return { text: paragraphs.join("\n\n"), plants };
}
