import path from "node:path";
import { type EngineCalls, engineCalls } from "../../shared/calls/engine";
import type { StoryInput } from "../../shared/calls/story";
import type { Ask, Handlers, Job } from "../../shared/rpc";
import { restartable, type StartProcess } from "./engine-process";
import { appFolder } from "./folders";

type Name = keyof EngineCalls;

/** A model's run blocks its process, so what takes seconds runs apart from what follows the writer's typing. */
const SLOW = new Set<Name>([
  "story.suggest",
  "story.draft",
  "story.rewrite",
  "story.ideas",
  "endings.propose",
  "models.install",
  "models.verify",
  "models.report",
]);

/** The writing process holds the large models. The reading one stays, for it has the book in mind. */
const IDLE_MS = 15 * 60_000;

export interface EngineService {
  ask: Ask<EngineCalls>;
  handlers: Handlers<EngineCalls>;
  close(): void;
}

/** The engine's two processes, one for reading and one for writing. Neither ever touches a project's files. */
export function engineService({ home, startProcess }: { home: string; startProcess: StartProcess }): EngineService {
  const env = {
    ...process.env,
    THROUGHLINE_HOME: home,
    THROUGHLINE_SHIPPED: path.join(appFolder(), "models"),
    NODE_NO_WARNINGS: "1",
  };
  const start = () => startProcess(path.join(appFolder(), "out", "main", "engine.js"), env);
  const [reading, writing] = [restartable<EngineCalls>(start), restartable<EngineCalls>(start, IDLE_MS)];

  function close(): void {
    reading.stop();
    writing.stop();
  }

  const ask: Ask<EngineCalls> = async (name, input, job) => {
    // A loaded model holds its files open, and Windows will not remove those.
    if (name === "models.remove") close();
    // The reading process has the whole book in mind, and the writing one needs only its end.
    const isLong = SLOW.has(name) && (input as { soFar?: boolean } | undefined)?.soFar;
    const brief = isLong && (await reading.ask("story.briefing", input as StoryInput, { signal: job?.signal }));
    const given = brief ? Object.assign({}, input, brief, { soFar: false }) : input;
    const result = await (SLOW.has(name) ? writing : reading).ask(name, given, job);
    if (name === "knowledge.import" || name === "knowledge.install") writing.stop();
    return result;
  };
  const forward = (name: Name) => [name, (input: never, job: Job<unknown>) => ask(name, input, job)];
  const handlers = Object.fromEntries((Object.keys(engineCalls) as Name[]).map(forward)) as Handlers<EngineCalls>;
  return { ask, handlers, close };
}
