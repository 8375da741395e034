/** The discourse parser on GUM, and the ending model and the ranker on Story Cloze. It takes half an hour on one core. */
import { Parts } from "../../src/main/engine/parts";
import { homeFolder } from "../../src/main/services/folders";
import { dataFile } from "../data";
import { SHIPPED } from "../models";
import { measureOnCloze } from "./endings/cloze";
import { measureParser } from "./endings/parser";
import { printTables } from "./endings/tables";

export async function run() {
  const parts = new Parts(homeFolder(), SHIPPED);
  await measureParser(await parts.discourse());
  for (const id of ["entailment", "endings"])
    await parts.store.install(parts.store.model(id), undefined, { signal: new AbortController().signal, report() {} });
  printTables(await measureOnCloze(parts, dataFile()));
}
