/** Attachment and roles on the English Web Treebank's development set, with its own sentences and words. */
import { readFileSync } from "node:fs";
import path from "node:path";
import { unpacked } from "../data";
import { f1 } from "./measures";

function sentencesIn(name) {
  const blocks = readFileSync(path.join(unpacked("ewt"), name), "utf8")
    .trim()
    .split("\n\n");
  return blocks.map((block) =>
    block
      .split("\n")
      .map((line) => line.split("\t"))
      .filter(([id]) => /^\d+$/.test(id)),
  );
}

const parse = (reader, rows) =>
  reader.parser.parseTokens(
    rows.map((row, start) => ({ text: row[1].replace(/[“”]/g, '"').replace(/[‘’]/g, "'"), start, end: start + 1 })),
    true,
  );
const plain = (relation) => relation.split(":")[0];

export async function attachment(reader) {
  let [right, all] = [0, 0];
  for (const rows of sentencesIn("en_ewt-ud-dev.conllu")) {
    for (const { head, relation, index } of await parse(reader, rows)) {
      right += Number(
        (head ? head.index + 1 : 0) === Number(rows[index][6]) && plain(relation) === plain(rows[index][7]),
      );
      all++;
    }
  }
  return right / all;
}

/** The reader labels verbs and copulas, so the set's other predicates, its nouns and adjectives, are counted apart. */
export async function roles(reader) {
  const [verbs, every] = [0, 1].map(() => ({ right: 0, said: 0, gold: 0 }));
  for (const rows of sentencesIn("en_ewt-up-dev.conllu")) {
    const words = await parse(reader, rows);
    const predicates = [...rows.keys()].filter((at) => (rows[at][10] ?? "_") !== "_" && rows[at][10] !== "");
    predicates.forEach((at, column) => {
      const gold = rows.map((row) => row[11 + column]).map((role) => (role?.startsWith("ARG") ? role : undefined));
      const said = [...words[at].roles];
      for (const counts of /^(VERB|AUX)$/.test(rows[at][3]) ? [verbs, every] : [every]) {
        counts.gold += gold.filter(Boolean).length;
        counts.said += said.length;
        counts.right += said.filter(([word, role]) => gold[word.index] === role).length;
      }
    });
  }
  return { verbs: f1(verbs), every: f1(every) };
}
