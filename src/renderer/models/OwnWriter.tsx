import { PackagePlus } from "lucide-react";
import { useState } from "react";
import { messageOf } from "../../shared/problem";
import { ask, choosePath } from "../bridge";
import { askForText, Button, Notice } from "../controls";
import { Step } from "./ModelRow";
import { ServerRow } from "./ServerRow";
import { listModels } from "./store";

async function addFromHub(): Promise<void> {
  const hint = "Such as Qwen/Qwen3-4B. You will see its size before it is downloaded.";
  const name = await askForText({ title: "Add a writing model", label: "Name on Hugging Face", action: "Add", hint });
  if (name) await ask("models.add", { name }).then(listModels);
}

async function addFromFolder(): Promise<void> {
  const folder = await choosePath({ kind: "folder", title: "Choose the folder that holds the model" });
  if (folder) await ask("models.add", { folder }).then(listModels);
}

/** Writers from outside the catalogue: a model of one's own, or a server's. */
export function OwnWriter() {
  const [failure, setFailure] = useState<string>();

  function run(work: () => Promise<void>): void {
    setFailure(undefined);
    work().catch((error: unknown) => setFailure(messageOf(error)));
  }
  const link = (label: string, work: () => Promise<void>) => (
    <Button kind="link" onClick={() => run(work)}>
      {label}
    </Button>
  );

  return (
    <section className="stack" aria-label="A writer of your own">
      <h3 className="label">A writer of your own</h3>
      <ul>
        <Step icon={PackagePlus} name="Another model" state="">
          <p className="caption">Any of the Llama, Qwen, Mistral or SmolLM kind, in safetensors.</p>
          <div className="row model-actions">
            {link("Add by name…", addFromHub)}
            {link("Add a folder…", addFromFolder)}
          </div>
        </Step>
        <ServerRow />
      </ul>
      {failure && <Notice failure>{failure}</Notice>}
    </section>
  );
}
