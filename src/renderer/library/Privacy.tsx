import { Globe, Lock } from "lucide-react";
import { useSettings } from "../settings";

/** Says where the writer's words go. They leave only for a server to which the writer has agreed to send them. */
export function Privacy() {
  const remote = useSettings(({ server }) => (server?.mayLeave ? server : null));
  const Icon = remote ? Globe : Lock;
  return (
    <div className="panel-foot privacy">
      <Icon aria-hidden />
      <div>
        <b>{remote ? "Some of your words go to another computer." : "Your words never leave this computer."}</b>
        <p className="caption">
          {remote
            ? `When you ask for writing, your page, goals and notes go to ${remote.model ?? "the model"}, through ${remote.address}.`
            : "There is no account, and only a model’s download uses the network."}
        </p>
      </div>
    </div>
  );
}
