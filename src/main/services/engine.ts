import path from "node:path";
import { type EngineCalls, engineCalls } from "../../shared/calls/engine";
import { measuringCalls } from "../../shared/calls/providers";
import type { BookInput, DraftInput } from "../../shared/calls/story";
import type { Ask, Handlers, Job } from "../../shared/rpc";
import { cudaFolder } from "../engine/runtime/providers/folder";
import { restartable, type StartProcess } from "./engine-process";
import { appFolder, shippedFolder } from "./folders";
import { providerService } from "./providers";
import { sideReaders } from "./side-readers";

type Name = keyof EngineCalls;
export type ServedCalls = EngineCalls & typeof measuringCalls;

const WRITING: Name[] = [
  "story.prime",
  "story.suggest",
  "story.draft",
  "story.rewrite",
  "story.answer",
  "story.summary",
  "endings.propose",
  "endings.resolve",
  "models.report",
];

/** A model's run blocks its process, so what takes seconds runs apart from what follows the writer's typing. */
const SLOW = new Set<Name>([...WRITING, "story.ideas", "models.install", "models.verify", "providers.install"]);

/** These read a whole book, and their progress is through its scenes. */
const WHOLE_BOOK = new Set<Name>(["story.follow", "story.read", "story.check"]);

/** These change what the writing process has loaded. */
const RESTARTING = new Set<Name>(["knowledge.import", "knowledge.install", "providers.install"]);

/** The writing process holds the large models. The reading one stays, for it has the book in mind. */
const IDLE_MS = 15 * 60_000;

export interface EngineService {
  ask: Ask<ServedCalls>;
  handlers: Handlers<ServedCalls>;
  close(): void;
}

/** The engine's two processes, one for reading and one for writing. Neither ever touches a project's files. */
export function engineService({ home, startProcess }: { home: string; startProcess: StartProcess }): EngineService {
  const env = {
    ...process.env,
    THROUGHLINE_HOME: home,
    THROUGHLINE_SHIPPED: shippedFolder(),
    LD_LIBRARY_PATH: [cudaFolder(home), process.env.LD_LIBRARY_PATH].filter(Boolean).join(":"),
    NODE_NO_WARNINGS: "1",
  };
  const script = path.join(appFolder(), "out", "main", "engine.js");
  const start = () => startProcess(script, env);
  const [reading, writing] = [restartable<EngineCalls>(start), restartable<EngineCalls>(start, IDLE_MS)];
  const providers = providerService(writing.ask, () => restartable(start));
  const side = sideReaders(reading.ask, () => startProcess(script, { ...env, THROUGHLINE_THREADS: "1" }));

  function close(): void {
    side.stop();
    providers.close();
    reading.stop();
    writing.stop();
  }

  const route: Ask<EngineCalls> = async (name, input, job) => {
    // A loaded model holds its files open, and Windows will not remove those.
    if (name === "models.remove") close();
    if (WHOLE_BOOK.has(name)) await side.read(input as BookInput, job);
    const work = () => (SLOW.has(name) ? writing : reading).ask(name, input, job);
    const { model, server, method } = input as Partial<DraftInput>;
    const needsWriter = WRITING.includes(name) && !server && method !== "templates";
    const result = await (needsWriter ? providers.withWriter(model, work, job?.signal) : work());
    if (RESTARTING.has(name)) writing.stop();
    return result;
  };
  const ask = ((name: keyof ServedCalls, input: never, job?: Job<unknown>) =>
    name === "providers.measure"
      ? providers.measure((input as Partial<DraftInput>).model, job?.signal)
      : route(name, input, job)) as Ask<ServedCalls>;
  const names = Object.keys({ ...engineCalls, ...measuringCalls }) as (keyof ServedCalls)[];
  const forward = (name: keyof ServedCalls) => [name, (input: never, job: Job<unknown>) => ask(name, input, job)];
  const handlers = Object.fromEntries(names.map(forward)) as Handlers<ServedCalls>;
  return { ask, handlers, close };
}
