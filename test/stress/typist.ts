/** Types into a project until it is killed, and prints each edit once the service has acknowledged it. */
import { writeSync } from "node:fs";
import path from "node:path";
import { projectService } from "../../src/main/services/projects";
import { contentAt, randomFrom, SCENES, wordsIn } from "./story";

async function type(folder: string, seed: number) {
  const random = randomFrom(seed);
  const rhythm = { start: 20, settle: 20, sweep: 100, snapshot: 70, backup: 150 };
  const { handlers } = projectService({ home: path.join(path.dirname(folder), "home"), rhythm });
  const job = { signal: new AbortController().signal, report() {} };
  writeSync(1, "ready\n");

  const scenes = await handlers["scenes.readMany"]({ folder, ids: SCENES }, job);
  const places = scenes.map(({ id, version, prose }) => ({ id, version, words: wordsIn(prose) }));
  for (;;) {
    const place = places[random(places.length)]!;
    const { id, version: base } = place;
    const content = contentAt((place.words += 1 + random(3)));
    place.version = (await handlers["scenes.save"]({ folder, id, base, content }, job)).version;
    writeSync(1, `${id} ${place.words}\n`);
    if (random(6) === 0)
      await handlers["binder.move"]({ folder, id, parent: random(2) ? "one" : "two", before: null }, job);
  }
}

void type(process.argv[2]!, Number(process.argv[3]));
