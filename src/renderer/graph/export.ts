import { Problem } from "../../shared/problem";
import { ask } from "../bridge";
import { group } from "../commands";
import { saveFile } from "../exchange";
import { citationOf, type Workspace } from "../project";
import { pictureOf } from "./picture";
import { goalsOf, lookingOf } from "./state";

export function savePicture({ project }: Workspace): Promise<void> {
  const drawing = document.querySelector<SVGSVGElement>("svg.drawing");
  if (!drawing) throw new Problem("There is no graph to export yet: write a few sentences first.");
  return saveFile(project, "graph", "png", () => ({ base64: pictureOf(drawing) }));
}

function exportPicture(workspace: Workspace): void {
  workspace.set({ view: "graph", isFocusMode: false });
  lookingOf(workspace).setState({ form: "graph", wantsPicture: true });
}

/** Every link of the book, once all of it has been read. */
const exportData = (workspace: Workspace) =>
  saveFile(workspace.project, "graph", "json", async () => {
    const { folder, state } = workspace.project;
    const { nodes, links, ...graph } = await ask("book.graph", { folder, goals: goalsOf(workspace), whole: true });
    const scenes = graph.scenes.map((scene) => ({ ...scene, title: citationOf(state.outline.get(scene.id)) }));
    return { text: `${JSON.stringify({ title: state.project.title, scenes, nodes, links }, null, 2)}\n` };
  });

export const graphExports = (workspace: Workspace) =>
  group(
    "File",
    "exchange",
    ["Export the graph as PNG…", () => exportPicture(workspace)],
    ["Export the whole graph as JSON…", () => exportData(workspace)],
  );
