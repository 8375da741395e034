import { Cable, CircleCheck, PackagePlus } from "lucide-react";
import { useState } from "react";
import { messageOf } from "../../shared/problem";
import type { ServedModel } from "../../shared/server";
import { ask, choosePath } from "../bridge";
import { askForText, askToConfirm, Button, Notice, Select } from "../controls";
import { changeSettings, useSettings } from "../settings";
import { Step } from "./ModelRow";
import { listModels } from "./store";

interface Listing {
  address: string;
  models: ServedModel[];
}

async function addFromHub(): Promise<void> {
  const hint = "Such as Qwen/Qwen3-4B. You will see its size before it is downloaded.";
  const name = await askForText({ title: "Add a writing model", label: "Name on Hugging Face", action: "Add", hint });
  if (name) await ask("models.add", { name }).then(listModels);
}

async function addFromFolder(): Promise<void> {
  const folder = await choosePath({ kind: "folder", title: "Choose the folder that holds the model" });
  if (folder) await ask("models.add", { folder }).then(listModels);
}

async function findServer(value = "http://localhost:11434"): Promise<Listing | undefined> {
  const hint = "Ollama listens on port 11434, LM Studio on 1234, and llama-server on 8080.";
  const address = await askForText({ title: "Use a server", label: "Address", action: "Connect", value, hint });
  return address ? { address, models: await ask("models.served", { address }) } : undefined;
}

async function choose(address: string, { name, leavesFor }: ServedModel): Promise<void> {
  const warning = {
    title: "Send your text to another computer?",
    text: `With each request, your latest page, goals and notes would go to ${leavesFor}, where others may read or keep them.`,
    action: "Send it there",
  };
  if (leavesFor && !(await askToConfirm(warning))) return;
  changeSettings({ server: { address, model: name, mayLeave: leavesFor !== null } });
}

/** Writers from outside the catalogue: a model of one's own, or a server's. */
export function OwnWriter() {
  const server = useSettings((settings) => settings.server);
  const [listing, setListing] = useState<Listing>();
  const [failure, setFailure] = useState<string>();

  function run(work: () => Promise<void> | void): void {
    setFailure(undefined);
    Promise.resolve(work()).catch((error: unknown) => setFailure(messageOf(error)));
  }
  const link = (label: string, work: () => Promise<void> | void) => (
    <Button kind="link" onClick={() => run(work)}>
      {label}
    </Button>
  );
  async function connect(): Promise<void> {
    const found = await findServer(server?.address);
    if (!found) return;
    setListing(found);
    await choose(found.address, found.models.find(({ leavesFor }) => !leavesFor) ?? found.models[0]!);
  }

  return (
    <section className="stack" aria-label="A writer of your own">
      <h3 className="label">A writer of your own</h3>
      <ul>
        <Step icon={PackagePlus} name="Another model" state="">
          <p className="caption">Any of the Llama, Qwen or Mistral kind, in safetensors.</p>
          <div className="row model-actions">
            {link("Add by name…", addFromHub)}
            {link("Add a folder…", addFromFolder)}
          </div>
        </Step>
        <Step icon={server ? CircleCheck : Cable} name="A server" state={server ? "In use" : ""} isReady={!!server}>
          <p className="caption">
            {server
              ? `${server.model}, at ${server.address}.`
              : "Ollama, LM Studio or llama-server writes the sentences, and the reader here chooses among them."}
          </p>
          {server && listing?.address === server.address && listing.models.length > 1 && (
            <Select
              label="The server’s model"
              value={server.model ?? ""}
              options={listing.models.map(({ name }) => ({ value: name, label: name }))}
              onChange={(picked) =>
                run(() =>
                  choose(
                    listing.address,
                    listing.models.find(({ name }) => name === picked)!,
                  ),
                )
              }
            />
          )}
          <div className="row model-actions">
            {link(server ? "Change…" : "Connect…", connect)}
            {server && link("Stop using it", () => changeSettings({ server: null }))}
          </div>
        </Step>
      </ul>
      {failure && <Notice failure>{failure}</Notice>}
    </section>
  );
}
