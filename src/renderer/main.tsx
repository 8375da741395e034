import "./without-eval";
import "./styles";
import { createRoot } from "react-dom/client";
import { logUncaughtFailures } from "./about";
import { Overlays } from "./controls";
import { Library } from "./library";
import { listModels } from "./models";
import { resume, saveBeforeClosing, useOpenWorkspace } from "./navigation";
import { WorkspaceContext } from "./project";
import { Room } from "./room";
import { loadSettings } from "./settings";
import { Fallback } from "./shell";

function App() {
  const { workspace } = useOpenWorkspace();
  return (
    <>
      <WorkspaceContext value={workspace}>
        {workspace ? (
          <Fallback key={workspace.project.folder}>
            <Room />
          </Fallback>
        ) : (
          <Library />
        )}
      </WorkspaceContext>
      <Overlays />
    </>
  );
}

async function start(): Promise<void> {
  logUncaughtFailures();
  saveBeforeClosing();
  await loadSettings();
  await resume();
  createRoot(document.getElementById("root")!).render(<App />);
  await listModels();
}

void start();
