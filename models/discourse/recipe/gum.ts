/** GUM's RST dependencies, over the reader's own words and lifted to sentences. */
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { clausesFrom, type Words } from "../../../src/main/engine/endings/discourse/units";
import { tokenise } from "../../../src/main/engine/reader/parsing/tokens";
import type { Link, Relation } from "../../../src/shared/endings";
import { at, best } from "../../../src/shared/lists";

export interface GoldSentence extends Link {
  text: string;
  startsParagraph: boolean;
  /** Those that depend on something outside the sentence hang from the highest of them. */
  clauses: (Words & Link)[];
}

export const NON_COMMERCIAL = ["fiction", "whow", "essay", "letter", "podcast", "reddit"];

/** By GUM's full label, or else by its class. A clause's second half counts as more of the same. */
const PLAIN: Record<string, Relation> = {
  "joint-sequence": "then",
  "causal-result": "result",
  joint: "and",
  same: "and",
  elaboration: "detail",
  causal: "cause",
  explanation: "reason",
  adversative: "contrast",
  context: "background",
  evaluation: "comment",
  restatement: "echo",
  topic: "question",
  organization: "lead-in",
  attribution: "source",
  purpose: "purpose",
  contingency: "condition",
  mode: "manner",
};

const letters = (text: string) => text.replace(/\s/g, "").length;

/** Every clause of a document, with the sentence that it is in and the number of letters before it there. */
function clausesIn(blocks: string[]) {
  return blocks.flatMap((block, sentence) => {
    const rows = block.split("\n").filter((line) => /^\d+\t/.test(line));
    let offset = 0;
    return rows.flatMap((row) => {
      const [before, marked] = [offset, /Discourse=([A-Za-z-]+?)(?:_m)?:\d+(?:->(\d+))?/.exec(row)];
      offset += letters(at(row.split("\t"), 1));
      if (!marked) return [];
      const [, label = "", parent] = marked;
      const relation: Link["relation"] = PLAIN[label] ?? PLAIN[at(label.split("-"), 0)] ?? "root";
      return [{ sentence, before, relation, parent: parent ? Number(parent) - 1 : null }];
    });
  });
}

function documentIn(file: string): GoldSentence[] {
  const blocks = readFileSync(file, "utf8").trim().split("\n\n");
  const all = clausesIn(blocks);
  const depthOf = ({ parent }: Link): number => (parent === null ? 0 : 1 + depthOf(at(all, parent)));
  const speakerOf = (block = "") => /^# speaker = (.*)$/m.exec(block)?.[1];

  return blocks.map((block, index) => {
    const text = at(/^# text = (.*)$/m.exec(block)!, 1);
    const words = tokenise(text);
    const wordAt = (before: number) => words.findIndex(({ start }) => letters(text.slice(0, start)) >= before);
    const own = all.filter(({ sentence }) => sentence === index);
    const main = best(own, (clause) => -depthOf(clause))!;
    // A clause that has none of the reader's words to itself is dropped.
    const starts = own.map(({ before }) => wordAt(before));
    const kept = own.filter((_, place) => at(starts, place) >= 0 && starts[place] !== starts[place + 1]);
    const root = Math.max(0, kept.indexOf(main));
    const spans = clausesFrom(
      kept.map(({ before }) => wordAt(before)),
      words.length,
    );
    const clauses = kept.map(({ parent, relation }, place): Words & Link => {
      if (place === root) return { ...at(spans, place), parent: null, relation: "root" };
      const within = parent === null ? -1 : kept.indexOf(at(all, parent));
      return { ...at(spans, place), parent: within < 0 ? root : within, relation };
    });
    return {
      text: words.length > 0 ? text : "-",
      // A transcript's turns are its paragraphs, as they would be in a story.
      startsParagraph: /^# newpar$/m.test(block) || speakerOf(block) !== speakerOf(blocks[index - 1]),
      clauses: words.length > 0 ? clauses : [{ from: 0, to: 1, parent: null, relation: "root" }],
      parent: main.parent === null ? null : at(all, main.parent).sentence,
      relation: main.relation,
    };
  });
}

/** @param folder Holds one split's `.conllu` files. */
export function gumDocuments(folder: string): { genre: string; sentences: GoldSentence[] }[] {
  return readdirSync(folder)
    .filter((file) => file.endsWith(".conllu"))
    .sort()
    .map((file) => ({ genre: at(file.split("_"), 1), sentences: documentIn(path.join(folder, file)) }));
}
