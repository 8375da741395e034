/** Random work in the real window, with no pauses, against a model of where every word must be. */
import fs from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import type { NewProject } from "../../../src/shared/project";
import { type App, PATIENCE_MS } from "../../e2e/driver";
import { ACTIONS, HEROINE, type Sitting } from "./actions";
import { snapshotsIn } from "./disk";
import { Ledger } from "./ledger";
import { beginWatching, testimonyOf } from "./witness";

/** The actions between two audits. */
const RUN = 25;

const WEIGHTED = Object.entries(ACTIONS).flatMap(([name, [weight]]) => Array<string>(weight).fill(name));

/** A linear congruential generator, of which only the high bits are used. */
function picker(seed: number): Sitting["pick"] {
  let state = seed;
  return (choices) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return choices[Math.floor((state / 2 ** 32) * choices.length)]!;
  };
}

function bookOf(title: string, newWord: () => string): NewProject {
  const scene = (id: string) => ({
    id,
    kind: "scene" as const,
    prose: [1, 2].map(() => ({ kind: "paragraph" as const, runs: [{ text: `${HEROINE} saw a gull ${newWord()} .` }] })),
  });
  return {
    title,
    bibleEntries: [{ id: "heroine", name: HEROINE, kind: "character" }],
    manuscript: ["abc", "def"].map((ids) => ({ id: ids, kind: "chapter", children: [...ids].map(scene) })),
  };
}

/** Looks until there is no fault, for the app may be in the middle of a change. Resolves with those that stay. */
async function lasting(faults: () => Promise<string[]>): Promise<string[]> {
  for (const deadline = Date.now() + PATIENCE_MS; ; await pause(50)) {
    const found = await faults().catch((error: unknown) => [String(error)]);
    if (found.length === 0 || Date.now() > deadline) return found;
  }
}

/** Throws at the first run after which a word is lost or doubled. */
export async function writeAtRandom(app: App, actions: number, seed: number) {
  const first: string[] = [];
  let count = 0;
  const newWord = () => `w${++count}x`;
  const folder = await app.open(bookOf(`Seed ${seed}`, () => (first.push(newWord()), first.at(-1)!)));
  await beginWatching(app.page);
  await lasting(async () => (snapshotsIn(folder).length > 0 ? [] : ["There is no snapshot yet."]));
  const ledger = new Ledger(folder);
  ledger.hear({ typed: first, keyed: [], messages: [] });
  const trail: string[] = [];

  async function audit(): Promise<void> {
    const faults = await lasting(async () => {
      await app.saved();
      ledger.hear(await testimonyOf(app.page));
      return [...app.errors.map(String), ...ledger.audit()];
    });
    if (faults.length > 0) throw new Error(faults.join(", "));
  }

  const sitting: Sitting = { app, folder, ledger, pick: picker(seed), newWord, audit, held: new Map() };
  try {
    while (trail.length < actions) {
      const name = sitting.pick(WEIGHTED);
      trail.push(name);
      await ACTIONS[name]![1](sitting);
      if (trail.length % RUN === 0) await audit();
    }
    await audit();
    // What the app still had in hand is done once it has let go of the project.
    await app.command("Library");
    await lasting(async () => (fs.existsSync(`${folder}/.lock`) ? ["It is still open."] : []));
    ledger.hear(await testimonyOf(app.page));
    const faults = [...ledger.audit(), ...ledger.rotatedAway().map((word) => `${word} has left History`)];
    if (faults.length > 0) throw new Error(faults.join(", "));
  } catch (cause) {
    const last = trail.slice(-RUN).join(", ");
    throw new Error(`With seed ${seed}, by action ${trail.length}: ${(cause as Error).message}\nAfter: ${last}`, {
      cause,
    });
  }
  return { typed: ledger.typed.size, displaced: ledger.displaced.size, done: Object.fromEntries(ledger.done) };
}
