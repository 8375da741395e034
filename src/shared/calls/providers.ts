import { z } from "zod";
import { Choice, type Outlook, Provider, type ProviderState, Trials } from "../providers";
import { call } from "../rpc";
import type { FoundServer } from "../server";

/** By default the first writer that is installed. */
const OfWriter = z.object({ model: z.string().optional() });

export const providerCalls = {
  "providers.state": call(OfWriter).returns<ProviderState>(),
  /** By a writer's trial or, before there is one, by a moment's arithmetic. */
  "providers.outlook": call(OfWriter).returns<Outlook>(),
  "providers.choose": call(z.object({ choice: Choice })).returns(),
  /** Fetches CUDA's libraries. Cancelling pauses it. */
  "providers.install": call(z.object({})).returns<void, { done: number; total: number }>(),
  /** The OpenAI-compatible servers on this computer's usual ports. */
  "providers.findServers": call(z.object({})).returns<FoundServer[]>(),
};

/** Only a service can answer this, since each provider is tried in a process of its own. */
export const measuringCalls = { "providers.measure": call(OfWriter).returns<ProviderState>() };

/** What that service asks of the engine. */
export const trialCalls = {
  /** `chances` are log probabilities of a fixed text, on which every provider must agree. */
  "providers.try": call(z.object({ model: z.string(), provider: Provider, device: z.int().optional() })).returns<{
    tokensASecond: number;
    chances: number[];
  }>(),
  "providers.note": call(z.object({ model: z.string(), trials: Trials })).returns(),
};
