import os from "node:os";
import type { providerCalls, trialCalls } from "../../../shared/calls/providers";
import { Problem } from "../../../shared/problem";
import { CHOICE_NAMES, type ProviderState } from "../../../shared/providers";
import { queue } from "../../../shared/queue";
import type { Handlers } from "../../../shared/rpc";
import { lazy } from "../models";
import type { Resources } from "../resources";
import {
  installCuda,
  isLargeModel,
  loadWriter,
  outlookOf,
  probeProcessor,
  recommended,
  speedOf,
  trialOf,
} from "../runtime";
import { findServers } from "../writer/server";

function stateOf(resources: Resources, id?: string): ProviderState {
  const { ledger, store } = resources;
  const named = id === undefined ? resources.models.installedWriter() : store.model(id);
  const model = named?.role === "writer" && store.isInstalled(named) ? named : undefined;
  const [trials, placement] = [ledger.trialsOf(model?.id ?? ""), ledger.placementOf(model?.id ?? "")];
  const trial = trials[placement.provider];
  const timed = model && trial && "tokensASecond" in trial ? { model, ...trial } : undefined;
  const writers = store.offered.filter(({ role }) => role === "writer");
  const { choice, accelerator, lacksLibraries } = ledger;
  return {
    ...{ choice, accelerator, lacksLibraries, trials, ...placement },
    writer: model?.id ?? null,
    recommended: recommended(writers, os.totalmem(), timed).id,
  };
}

export function providerHandlers(
  resources: Resources,
  home: string,
): Handlers<typeof providerCalls & typeof trialCalls> {
  const [{ ledger, store }, fetching] = [resources, queue()];
  const probed = lazy(probeProcessor);
  return {
    "providers.state": ({ model }) => stateOf(resources, model),
    "providers.outlook": async ({ model }) => {
      const { writer, trials, provider } = stateOf(resources, model);
      const trial = trials[provider];
      const isTimed = writer && trial && "tokensASecond" in trial;
      const speed = isTimed ? speedOf(store.model(writer), trial.tokensASecond) : await probed();
      return outlookOf(store.offered.find(isLargeModel)!, os.totalmem(), speed);
    },
    "providers.choose": ({ choice }) => {
      if ([ledger.accelerator, "automatic", "cpu"].includes(choice)) return ledger.choose(choice);
      throw new Problem(`This computer has no ${CHOICE_NAMES[choice]}: choose “automatic”.`, "bad-call");
    },
    "providers.install": (_, job) => {
      if (ledger.accelerator === "cuda") return fetching(() => installCuda(home, job));
      throw new Problem("CUDA is only for Linux on x64: this computer needs no download.", "bad-call");
    },
    "providers.findServers": (_, { signal }) => findServers(signal),
    "providers.try": async ({ model, provider, device }, { signal }) =>
      trialOf(await loadWriter(store, store.model(model), provider, device), signal),
    "providers.note": async ({ model, trials }) => {
      await ledger.note(model, trials);
      if (ledger.placementOf(model).provider === "cpu") await store.dropVariant(store.model(model));
    },
  };
}
