import type { Calls } from "../../shared/calls";
import type { ProjectEvent } from "../../shared/calls/projects";
import type { Project } from "../../shared/project";
import type { Ask } from "../../shared/rpc";

const REWATCH_MS = 2000;
/** A change to many scenes is one piece of news, and not a drawing of the window for each. */
const GATHER_MS = 50;

interface Listener {
  onProject: (project: Project) => void;
  /** The scenes' new versions, by their ids. */
  onScenes: (versions: Map<string, string>) => void;
}

/** What happens to a project on disk, from any source. It can be held back while the window makes a change. */
export class News {
  /** Set while news is held back. It resolves on release. */
  held?: Promise<void>;
  private project?: Project;
  private versions = new Map<string, string>();

  constructor(private readonly listener: Listener) {}

  /** The watch ends if the folder goes away or another window closes the project, and is then taken up again. */
  async watch(ask: Ask<Calls>, folder: string, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      await ask("projects.watch", { folder }, { signal, report: this.hear }).catch(() => {});
      await new Promise((resolve) => setTimeout(resolve, REWATCH_MS));
    }
  }

  readonly hear = (event: ProjectEvent): void => {
    if (event.kind === "project") {
      this.project = event.project;
      return this.tellProject();
    }
    if (this.versions.size === 0) setTimeout(() => this.tellScenes(), GATHER_MS);
    this.versions.set(event.id, event.version);
  };

  /** Returns the function that releases it, and passes on all that came meanwhile. */
  hold(): () => void {
    let resolve = () => {};
    this.held = new Promise((release) => (resolve = release));
    return () => {
      this.held = undefined;
      resolve();
      this.tellProject();
      this.tellScenes();
    };
  }

  private tellProject(): void {
    const { project } = this;
    if (this.held || !project) return;
    this.project = undefined;
    this.listener.onProject(project);
  }

  private tellScenes(): void {
    const { versions } = this;
    if (this.held || versions.size === 0) return;
    this.versions = new Map();
    this.listener.onScenes(versions);
  }
}
