import { expect, it } from "vitest";
import { Ledger } from "../../../src/main/engine/runtime";
import { providerService } from "../../../src/main/services/providers";
import { scratchFolder } from "../../scratch";

/** The real service and ledger on another kind of machine, where `trial` stands for the accelerator. */
function machine(kind: string, trial: (device?: number) => { tokensASecond: number; chances?: number[] }) {
  const ledger = new Ledger(scratchFolder(), kind);
  const tried = [];
  const calls = {
    "providers.note": ({ model, trials }) => ledger.note(model, trials),
    "providers.state": () => {
      const { choice, accelerator, lacksLibraries } = ledger;
      const trials = ledger.trialsOf("quill");
      return { choice, accelerator, lacksLibraries, writer: "quill", trials, ...ledger.placementOf("quill") };
    },
    "providers.try": ({ provider, device }) => {
      tried.push(provider);
      return { chances: [-1], ...(provider === "cpu" ? { tokensASecond: 100 } : trial(device)) };
    },
  };
  const ask = async (name, input) => calls[name](input);
  const service = providerService(ask, () => ({ ask, stop() {} }));
  return { ledger, tried, placed: () => service.withWriter(undefined, async () => ledger.placementOf("quill")) };
}

it("takes the fastest of DirectML's adapters that gives right answers", async () => {
  const adapters = [{ tokensASecond: 50 }, { tokensASecond: 400 }, { tokensASecond: 900, chances: [-9] }];
  const { placed } = machine("win32 x64", (device) => {
    if (!adapters[device]) throw new Error("There is no such adapter");
    return adapters[device];
  });
  expect(await placed()).toEqual({ provider: "dml", device: 1, fallback: null });
});

it("gives the first adapter's failure when none will do", async () => {
  const { placed } = machine("win32 x64", (device) => {
    throw new Error(device === 0 ? "it ran out of memory" : "There is no such adapter");
  });
  expect(await placed()).toEqual({ provider: "cpu", fallback: "DirectML failed: it ran out of memory" });
});

it("makes a Mac wait for no trial until Core ML is chosen", async () => {
  const { ledger, tried, placed } = machine("darwin arm64", () => ({ tokensASecond: 10 }));
  expect([await placed(), tried]).toEqual([{ provider: "cpu", fallback: "Core ML is used only if you choose it" }, []]);
  await ledger.choose("coreml");
  expect([(await placed()).provider, tried]).toEqual(["coreml", ["cpu", "coreml"]]);
});
