/** Which provider the writer has chosen, and how each did with each model. */
import { readFileSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import path from "node:path";
import writeFileAtomic from "write-file-atomic";
import { z } from "zod";
import {
  Choice,
  CHOICE_NAMES,
  needsChoosing,
  type Placement,
  type Provider,
  Trials,
} from "../../../../shared/providers";
import { hasCuda } from "./cuda";
import { RUNTIME_VERSION } from "./folder";

const ACCELERATORS: Record<string, Provider> = {
  "linux x64": "cuda",
  "win32 x64": "dml",
  "win32 arm64": "dml",
  "darwin arm64": "coreml",
};

/** A new release of the runtime makes old trials void. So does a new way of trying, for which the number is raised. */
const RUNTIME = `${RUNTIME_VERSION} 2`;

const Entries = z.object({ choice: Choice, runtime: z.string(), trials: z.record(z.string(), Trials) });
type Entries = z.infer<typeof Entries>;

/** Both engine processes use it, so it is read afresh each time. */
export class Ledger {
  readonly accelerator: Provider | null;
  private readonly file: string;

  constructor(
    private readonly home: string,
    machine = `${process.platform} ${process.arch}`,
  ) {
    this.accelerator = ACCELERATORS[machine] ?? null;
    this.file = path.join(home, "providers.json");
  }

  get choice(): Choice {
    return this.read().choice;
  }

  get lacksLibraries(): boolean {
    return this.accelerator === "cuda" && !hasCuda(this.home);
  }

  trialsOf(model: string): Trials {
    return this.read().trials[model] ?? {};
  }

  /** An accelerator is used only once it has passed its trial, whatever the choice. */
  placementOf(model: string): Placement {
    const { accelerator, choice } = this;
    if (!accelerator || choice === "cpu") return { provider: "cpu", fallback: null };
    const onCpu = (why: string): Placement => ({ provider: "cpu", fallback: `${CHOICE_NAMES[accelerator]} ${why}` });
    const { cpu, [accelerator]: trial } = this.trialsOf(model);
    if (needsChoosing(accelerator, choice)) return onCpu("is used only if you choose it");
    if (this.lacksLibraries) return onCpu("is not downloaded");
    if (!trial) return onCpu("has not been tried yet");
    if ("failure" in trial) return onCpu(trial.failure);
    const isSlower = cpu && "tokensASecond" in cpu && cpu.tokensASecond >= trial.tokensASecond;
    if (choice === "automatic" && isSlower) return onCpu("is no faster here");
    return { provider: accelerator, device: trial.device, fallback: null };
  }

  choose(choice: Choice): Promise<void> {
    return this.write({ choice });
  }

  note(model: string, trials: Trials): Promise<void> {
    return this.write({ trials: { ...this.read().trials, [model]: trials } });
  }

  private read(): Entries {
    const blank: Entries = { choice: "automatic", runtime: RUNTIME, trials: {} };
    try {
      const entries = Entries.parse(JSON.parse(readFileSync(this.file, "utf8")));
      return entries.runtime === RUNTIME ? entries : { ...blank, choice: entries.choice };
    } catch {
      return blank;
    }
  }

  private async write(changes: Partial<Entries>): Promise<void> {
    await mkdir(this.home, { recursive: true });
    await writeFileAtomic(this.file, JSON.stringify({ ...this.read(), ...changes }, null, 2));
  }
}
