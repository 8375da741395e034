import type { Ask } from "../../../shared/rpc";
import { engineService, type ServedCalls } from "../../services/engine";
import { forkProcess } from "../../services/engine-process";
import { homeFolder } from "../../services/folders";

export type Engine = Ask<ServedCalls>;

/** Runs a command with the engine, and stops the engine after it. */
export async function withEngine(work: (ask: Engine) => Promise<void>): Promise<void> {
  const engine = engineService({ home: homeFolder(), startProcess: forkProcess });
  try {
    await work(engine.ask);
  } finally {
    engine.close();
  }
}
