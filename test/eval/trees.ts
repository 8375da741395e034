/** The discourse parser on passages of novels that it was not trained on, and on GUM. It takes three minutes on one core. */
import path from "node:path";
import { labelledTrees, linesOf, sentencesAt } from "../../models/discourse/recipe/novels";
import { weightsOf } from "../../src/main/engine/endings";
import { Resources } from "../../src/main/engine/resources";
import { homeFolder } from "../../src/main/services/folders";
import { sum } from "../../src/shared/lists";
import { unpacked } from "../data";
import { SHIPPED } from "../models";
import { measureParser } from "./endings/parser";
import { gains, printShare } from "./shares";

const lettersOf = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

async function measureRoots(parser, novels: string): Promise<void> {
  const rows = [];
  for (const [place, ...quoted] of linesOf(path.join(__dirname, "sealed/main-events.txt"))) {
    const sentences = sentencesAt(novels, place);
    const isMain = sentences.map(({ text }) => quoted.some((words) => lettersOf(text).includes(lettersOf(words))));
    const tree = await parser.parse([sentences]);
    const weights = weightsOf(tree);
    const heaviest = [...tree.keys()].sort((a, b) => weights[b] - weights[a]);
    const lengths = sentences.map(({ text }) => text.length);
    rows.push({
      found: isMain.includes(true),
      root: isMain[tree.findIndex(({ parent }) => parent === null)],
      first: isMain[0],
      last: isMain.at(-1),
      longest: isMain[lengths.indexOf(Math.max(...lengths))],
      any: sum(isMain.map(Number)) / isMain.length,
      three: heaviest.slice(0, 3).some((index) => isMain[index]),
    });
  }
  const all = (key: string) => rows.map((row) => row[key]);
  console.log("\nThe sentence tells the main event, in the sealed passages (%)");
  printShare("The root", all("root"));
  printShare("The first sentence", all("first"));
  printShare("  the root's lead", gains(all("root"), all("first")));
  printShare("The last sentence", all("last"));
  printShare("  the root's lead", gains(all("root"), all("last")));
  printShare("The longest sentence", all("longest"));
  printShare("One at random", all("any"));
  printShare("One of the three that the tree leans on most", all("three"));
  printShare("Labels that match a sentence", all("found"));
}

async function measureTrees(parser, novels: string): Promise<void> {
  const [attached, labelled, previous] = [[], [], []];
  for (const { sentences, links } of labelledTrees(novels, path.join(__dirname, "trees.txt"))) {
    const tree = await parser.parse([sentences]);
    for (const [index, { parent, relation }] of links.entries()) {
      attached.push(tree[index].parent === parent);
      labelled.push(tree[index].parent === parent && tree[index].relation === relation);
      previous.push((index === 0 ? null : index - 1) === parent);
    }
  }
  console.log("\nPassages of other novels (%)");
  printShare("Sentences attached rightly", attached);
  printShare("  by attaching each to the one before", previous);
  printShare("  the difference", gains(attached, previous));
  printShare("  with the right relation too", labelled);
}

export async function run() {
  const parser = await new Resources(homeFolder(), SHIPPED).discourse();
  await measureTrees(parser, unpacked("novels"));
  await measureRoots(parser, unpacked("novels"));
  await measureParser(parser);
}
