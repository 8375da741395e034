import "./without-eval";
import "./styles";
import { createRoot } from "react-dom/client";
import { logUncaughtFailures } from "./about";
import { Overlays } from "./controls";
import { Library } from "./library";
import { listModels } from "./models";
import { resume, saveBeforeClosing, useOpenDesk } from "./navigation";
import { DeskContext } from "./project";
import { Room } from "./room";
import { loadSettings } from "./settings";
import { Fallback } from "./shell";

function App() {
  const { desk } = useOpenDesk();
  return (
    <>
      <DeskContext value={desk}>
        {desk ? (
          <Fallback key={desk.project.folder}>
            <Room />
          </Fallback>
        ) : (
          <Library />
        )}
      </DeskContext>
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
