import { useState } from "react";
import type { RecentProject } from "../../shared/project";
import { ask } from "../bridge";
import { attempt, counted, Menu, type MenuEntry, Notice, Segmented, timeAgo } from "../controls";
import { showBackups } from "../history";
import { openProject } from "../navigation";
import { locate, rename } from "./actions";

/** The last few folders of a path, as in "Documents / Throughline / Title". */
export const shortPath = (path: string, folders: number) =>
  path.split(/[\\/]/).filter(Boolean).slice(-folders).join(" / ");

function ProjectRow({ project, onChanged }: { project: RecentProject; onChanged: () => void }) {
  const { folder, missing } = project;
  const title = project.title || "Untitled story";
  const changing = (action: () => Promise<unknown>) => () => attempt(() => action().finally(onChanged));
  const relocate = changing(() => locate(project));
  const entries: MenuEntry[] = [
    ...(missing
      ? [{ label: "Locate…", run: relocate }]
      : [
          { label: "Rename…", run: changing(() => rename(project)) },
          { label: "Duplicate", run: changing(() => ask("library.duplicate", { folder })) },
        ]),
    { label: "Restore a backup…", run: changing(() => showBackups(folder, openProject)) },
    "separator",
    { label: "Remove from this list", run: changing(() => ask("library.forget", { folder })) },
  ];
  return (
    <li className="project row">
      <span className="initial" aria-hidden>
        {[...title][0]}
      </span>
      <div className="grow">
        <button className="project-title truncate" onClick={missing ? relocate : changing(() => openProject(folder))}>
          {title}
        </button>
        {missing ? (
          <Notice action={{ label: "Locate", run: relocate }}>This folder has moved.</Notice>
        ) : (
          <p className="caption truncate" title={folder}>
            {shortPath(folder, 3)}
          </p>
        )}
      </div>
      <span className="soft">{counted(project.words, "word")}</span>
      <span className="faint">{timeAgo(project.opened)}</span>
      <Menu label={`More for ${title}`} entries={entries} />
    </li>
  );
}

export function ProjectList({ projects, onChanged }: { projects: RecentProject[]; onChanged: () => void }) {
  const [order, setOrder] = useState<"opened" | "title">("opened");
  const sorted = order === "title" ? projects.toSorted((a, b) => a.title.localeCompare(b.title)) : projects;
  return (
    <section aria-label="Your projects">
      <div className="row spread projects-heading">
        <h2 className="heading">Your projects</h2>
        <Segmented
          label="Order"
          value={order}
          onChange={setOrder}
          options={[
            { value: "opened", label: "Last opened" },
            { value: "title", label: "Title" },
          ]}
        />
      </div>
      <ul>
        {sorted.map((project) => (
          <ProjectRow key={project.folder} project={project} onChanged={onChanged} />
        ))}
      </ul>
    </section>
  );
}
