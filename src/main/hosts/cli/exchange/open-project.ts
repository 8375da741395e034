import type { exchangeCalls } from "../../../../shared/calls/exchange";
import type { projectCalls } from "../../../../shared/calls/projects";
import type { Handlers } from "../../../../shared/rpc";
import { forkProcess } from "../../../services/engine-process";
import { homeFolder } from "../../../services/folders";

type Services = { projects: Handlers<typeof projectCalls>; exchange: Handlers<typeof exchangeCalls> };

/** A command runs to its end, and reports nothing on the way. */
export const job = { signal: new AbortController().signal, report() {} };

/** Runs work on a project that it holds open, and locked, meanwhile. */
export async function withProject<Result>(work: (services: Services) => Result | Promise<Result>): Promise<Result> {
  const service = (await import("../../../services/projects")).projectService({ home: homeFolder() });
  try {
    const { exchangeService } = await import("../../../services/exchange");
    return await work({
      projects: service.handlers,
      exchange: exchangeService({ projects: service.handlers, startProcess: forkProcess }).handlers,
    });
  } finally {
    await service.close();
  }
}
