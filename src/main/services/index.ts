import type { Calls } from "../../shared/calls";
import type { Handlers } from "../../shared/rpc";
import { logging } from "../log";
import { aboutHandlers } from "./about";
import { bookHandlers } from "./book";
import { engineService } from "./engine";
import type { StartProcess } from "./engine-process";
import { exchangeService } from "./exchange";
import { languageHandlers } from "./language";
import { projectService } from "./projects";
import { settingsService } from "./settings";
import { withTypedPaths } from "./typed-paths";

/** Everything that stands behind a window, in either host. Await `close` before the process ends. */
export function startServices({ home, startProcess }: { home: string; startProcess: StartProcess }) {
  const engine = engineService({ home, startProcess });
  const projects = projectService({ home });
  const exchange = exchangeService({ projects: projects.handlers, startProcess });
  const settings = settingsService(home);

  const handlers: Handlers<Calls> = {
    ...aboutHandlers(home),
    ...bookHandlers(projects.handlers, engine.handlers),
    ...withTypedPaths(engine.handlers),
    ...exchange.handlers,
    ...languageHandlers,
    ...projects.handlers,
    ...settings.handlers,
  };

  async function close(): Promise<void> {
    engine.close();
    exchange.close();
    await Promise.all([projects.close(), settings.close()]);
  }
  return { handlers: logging<Calls>(home, handlers), settings, close };
}
