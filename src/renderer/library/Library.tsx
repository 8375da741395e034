import { CircleHelp, FileInput, Folder, FolderOpen, Plus, Settings } from "lucide-react";
import { type DragEvent, useMemo } from "react";
import { useAnswer } from "../bridge";
import { type Command, showPalette, useCommands } from "../commands";
import { attempt, Button, IconButton, Notice } from "../controls";
import { InstallStatus, Models } from "../models";
import { openProject } from "../navigation";
import { appCommands, SearchButton, showKeys, showSettings } from "../shell";
import { importProject, newProject, openFolder, takeDropped } from "./actions";
import { libraryCommands } from "./commands";
import { Privacy } from "./Privacy";
import { ProjectList, shortPath } from "./ProjectList";
import { SampleCard } from "./sample/SampleCard";

function onDrop(event: DragEvent): void {
  event.preventDefault();
  const file = event.dataTransfer.files[0];
  if (file) attempt(() => takeDropped(file));
}

export function Library() {
  const { value, problem, reload } = useAnswer("library.recent", {});
  const projects = value?.projects;

  const { commands, search } = useMemo(() => {
    const recent = (projects ?? []).map(({ title, folder }) => ({
      title,
      note: "Project",
      run: () => openProject(folder),
    }));
    const search = (): Promise<void> => showPalette([...recent, ...commands]);
    const commands: Command[] = [...libraryCommands("Mod+N"), ...appCommands(search, () => showKeys(commands))];
    return { commands, search };
  }, [projects]);
  useCommands(commands);

  const list = projects && projects.length > 0 && <ProjectList projects={projects} onChanged={reload} />;
  return (
    <div className="frame" onDragOver={(event) => event.preventDefault()} onDrop={onDrop}>
      <header className="toolbar">
        <span className="wordmark">Throughline</span>
        <div className="row tools">
          <SearchButton onClick={search} />
          <IconButton icon={CircleHelp} label="Keyboard" onClick={() => void showKeys(commands)} />
          <IconButton icon={Settings} label="Settings" onClick={() => void showSettings()} />
        </div>
      </header>
      <div className="panes">
        <main className="library" data-pane>
          <div className="library-column">
            <section className="welcome">
              <h1>Start with a sentence.</h1>
              <p>
                Say what should happen in your story. Throughline reads as you write, notices when it has happened, and
                offers a way there when you ask.
              </p>
              <div className="row">
                <Button kind="primary" icon={Plus} keys="Mod+N" onClick={() => attempt(newProject)}>
                  New project
                </Button>
                <Button icon={FileInput} onClick={() => attempt(() => importProject())}>
                  Import a manuscript…
                </Button>
                <Button icon={FolderOpen} onClick={() => attempt(openFolder)}>
                  Open a folder…
                </Button>
              </div>
            </section>
            {problem && (
              <Notice failure action={{ label: "Try again", run: reload }}>
                {problem}
              </Notice>
            )}
            {list}
            {(value ?? problem) && <SampleCard />}
          </div>
        </main>
        <aside className="panel wide fixed" aria-label="Getting ready" data-pane>
          <div className="panel-heading row">
            <h2 className="heading">Getting ready</h2>
          </div>
          <div className="panel-body">
            <Models />
          </div>
          <Privacy />
        </aside>
      </div>
      <footer className="status">
        <span className="row grow" title={value?.home}>
          <Folder aria-hidden />
          {value && `Each project is a plain folder in ${shortPath(value.home, 2)}`}
        </span>
        <InstallStatus />
      </footer>
    </div>
  );
}
