import { Storage } from "../about";
import { type Command, KeysDialog } from "../commands";
import { Dialog, showDialog } from "../controls";
import { listModels, ModelSettings } from "../models";
import { Appearance } from "../settings";

export const showKeys = (commands: Command[]) =>
  showDialog((close) => <KeysDialog commands={commands} onClose={close} />);

/** All that holds for every project. */
export function showSettings(): Promise<void> {
  void listModels();
  return showDialog((close) => (
    <Dialog title="Settings" size="medium" onClose={close}>
      <Appearance />
      <h3 className="label">Models</h3>
      <ModelSettings />
      <Storage />
    </Dialog>
  ));
}
