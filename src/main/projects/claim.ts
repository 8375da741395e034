/** What is done to a project as it is opened for writing. */
import { Problem } from "../../shared/problem";
import { explain, parseJson } from "./disk";
import { Manifest, SPARE } from "./format";
import { mergeRivals } from "./rivals";
import type { Store } from "./store";

/** The spare is what Throughline last wrote, so a `project.json` that differs is another program's. */
async function keepSpare(store: Store): Promise<void> {
  const { source, manifest, bytes, repair } = store.state;
  const spare = parseJson(Manifest, await source.read(SPARE).catch(() => null));
  const written = parseJson(Manifest, bytes);
  if (written && repair !== "rebuilt" && spare?.id === manifest.id) store.displaced.noteManifest(spare, written);
  await store.displaced.keep();
}

/** Takes the lock and writes down any repair. A project on a full or read-only disk still opens, to be read. */
export function claim(store: Store, takeOver: boolean): Promise<void> {
  return store.run(async () => {
    try {
      await store.lock.hold(takeOver);
      await keepSpare(store);
      await store.apply({});
      await mergeRivals(store);
    } catch (error) {
      if (error instanceof Problem) throw error;
      store.notices.set("saving", explain(error, "Changes cannot be saved for now", "not-saved").message);
    }
  }, "Couldn’t open the project");
}
