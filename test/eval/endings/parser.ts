import path from "node:path";
import { gumDocuments } from "../../../models/discourse/recipe/gum";
import { unpacked } from "../../data";
import { gains, printShare } from "../shares";

/** Short enough that every document is parsed as a long scene is. */
const BY_PARAGRAPH = 20;

/** With GUM's sentences and paragraphs, and the parser's own words and clauses. */
export async function measureParser(parser): Promise<void> {
  const rows = [];
  for (const { genre, sentences } of gumDocuments(path.join(unpacked("gum"), "dev"))) {
    const [tree, inParts] = [await parser.parse([sentences]), await parser.parse([sentences], undefined, BY_PARAGRAPH)];
    for (const [index, { text, parent, relation, clauses }] of sentences.entries()) {
      const found = await parser.clausesOf(text);
      const twinOf = ({ from, to }) => found.find((one) => one.from === from && one.to === to);
      const startOf = (all, clause) => all[clause.parent]?.from;
      rows.push({
        genre,
        attached: tree[index].parent === parent,
        labelled: tree[index].parent === parent && tree[index].relation === relation,
        inParts: inParts[index].parent === parent,
        previous: (index === 0 ? null : index - 1) === parent,
        recalled: clauses.slice(1).map(({ from }) => found.some((one) => one.from === from)),
        precise: found.slice(1).map(({ from }) => clauses.some((one) => one.from === from)),
        clauses: clauses
          .filter((clause) => clause.parent !== null)
          .map((clause) => !!twinOf(clause) && startOf(found, twinOf(clause)) === startOf(clauses, clause)),
      });
    }
  }

  for (const [title, some] of [
    ["GUM dev", rows],
    ["Its fiction", rows.filter(({ genre }) => genre === "fiction")],
  ]) {
    const all = (key: string) => some.flatMap((row) => row[key]);
    console.log(`\n${title} (%)`);
    printShare("Sentences attached rightly", all("attached"));
    printShare("  by attaching each to the one before", all("previous"));
    printShare("  the difference", gains(all("attached"), all("previous")));
    printShare("  with the right relation too", all("labelled"));
    printShare("  by paragraph, then across paragraphs", all("inParts"));
    printShare("Clause starts within sentences, precision", all("precise"));
    printShare("  recall", all("recalled"));
    printShare("Dependent clauses, with the right span and parent", all("clauses"));
  }
}
