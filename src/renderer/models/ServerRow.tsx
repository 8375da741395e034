import { Cable, CircleCheck } from "lucide-react";
import { useState } from "react";
import { messageOf, Problem } from "../../shared/problem";
import { type FoundServer, NO_MODEL, type ServedModel } from "../../shared/server";
import { ask, useAnswer } from "../bridge";
import { askForText, askToConfirm, Button, counted, Notice, Select } from "../controls";
import { changeSettings, useSettings } from "../settings";
import { Step } from "./ModelRow";

const NONE_FOUND = "No server answered on this computer: start Ollama, LM Studio or llama-server, or give its address.";

async function choose(address: string, { name, leavesFor }: ServedModel): Promise<void> {
  const warning = {
    title: "Send your text to another computer?",
    text: `With each request, your latest page, goals and notes would go to ${leavesFor}, where others may read or keep them.`,
    action: "Send it there",
  };
  if (leavesFor && !(await askToConfirm(warning))) return;
  changeSettings({ server: { address, model: name, mayLeave: leavesFor !== null } });
}

/** The model that is chosen stays so, if this server has it. Otherwise one that keeps the text here comes first. */
async function connectTo({ address, models }: FoundServer): Promise<void> {
  const chosen = useSettings.getState().server?.model;
  const model = models.find(({ name }) => name === chosen) ?? models.find(({ leavesFor }) => !leavesFor) ?? models[0];
  if (!model) throw new Problem(NO_MODEL);
  await choose(address, model);
}

/** A server as the writer: finding one, and choosing among its models. */
export function ServerRow() {
  const server = useSettings((settings) => settings.server);
  const listing = useAnswer("models.served", server && { address: server.address });
  const [found, setFound] = useState<FoundServer[]>([]);
  const [isLooking, setIsLooking] = useState(false);
  const [failure, setFailure] = useState<string>();

  function run(work: () => Promise<void> | void): void {
    setFailure(undefined);
    setFound([]);
    Promise.resolve(work()).catch((error: unknown) => setFailure(messageOf(error)));
  }
  const link = (label: string, work: () => Promise<void> | void) => (
    <Button kind="link" onClick={() => run(work)}>
      {label}
    </Button>
  );

  async function find(): Promise<void> {
    setIsLooking(true);
    const servers = await ask("providers.findServers", {}).finally(() => setIsLooking(false));
    if (!servers[0]) throw new Problem(NONE_FOUND);
    if (servers.length > 1) setFound(servers);
    else await connectTo(servers[0]).then(listing.reload);
  }

  async function askForAddress(): Promise<void> {
    const hint = "Ollama listens on port 11434, LM Studio on 1234, and llama-server on 8080.";
    const value = server?.address ?? "http://localhost:11434";
    const address = await askForText({ title: "Use a server", label: "Address", action: "Connect", value, hint });
    if (address) await connectTo({ address, models: await ask("models.served", { address }) }).then(listing.reload);
  }

  const models = (server && !listing.loading && listing.value) || [];
  const isListed = models.some(({ name }) => name === server?.model);
  const options = [
    ...(isListed ? [] : [{ value: server?.model ?? "", label: `${server?.model} (not listed now)` }]),
    ...models.map(({ name, leavesFor }) => ({ value: name, label: leavesFor ? `${name} (on ${leavesFor})` : name })),
  ];
  const problem = failure ?? (server && !listing.loading ? listing.problem : undefined);

  return (
    <Step icon={server ? CircleCheck : Cable} name="A server" state={server ? "In use" : ""} isReady={!!server}>
      <p className="caption">
        {server
          ? `${server.model}, at ${server.address}.`
          : "Ollama, LM Studio or llama-server writes the sentences, and the reader here chooses among them."}
      </p>
      {server && options.length > 1 && (
        <Select
          label="The server’s model"
          value={server.model ?? ""}
          options={options}
          onChange={(picked) => {
            const model = models.find(({ name }) => name === picked);
            if (model) run(() => choose(server.address, model));
          }}
        />
      )}
      {found.map((one) => (
        <div key={one.address} className="row model-actions">
          {link(`Use ${one.address}`, () => connectTo(one))}
          <span className="soft">{counted(one.models.length, "model")}</span>
        </div>
      ))}
      <div className="row model-actions">
        {link(isLooking ? "Looking…" : "Find a server", find)}
        {link(server ? "Change…" : "Connect…", askForAddress)}
        {server && link("Stop using it", () => changeSettings({ server: null }))}
      </div>
      {problem && <Notice failure>{problem}</Notice>}
    </Step>
  );
}
