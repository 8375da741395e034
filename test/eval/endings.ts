/** The ending model and the ranker on Story Cloze. It takes half an hour on one core. */
import { Resources } from "../../src/main/engine/resources";
import { homeFolder } from "../../src/main/services/folders";
import { dataFile } from "../data";
import { SHIPPED } from "../models";
import { measureOnCloze } from "./endings/cloze";
import { printTables } from "./endings/tables";

export async function run() {
  const resources = new Resources(homeFolder(), SHIPPED);
  for (const id of ["judge", "endings"])
    await resources.store.install(resources.store.model(id), undefined, {
      signal: new AbortController().signal,
      report() {},
    });
  printTables(await measureOnCloze(resources, dataFile()));
}
