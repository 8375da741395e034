import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { createProject, type OpenProjectsOptions } from "../../../src/main/projects";
import { projectService } from "../../../src/main/services/projects";
import { historyCalls } from "../../../src/shared/calls/history";
import { projectCalls } from "../../../src/shared/calls/projects";
import type { Item, NewProject } from "../../../src/shared/project";
import { plainText, type Prose } from "../../../src/shared/prose";
import type { InputOf, Job, ProgressOf, ResultOf } from "../../../src/shared/rpc";

const calls = { ...projectCalls, ...historyCalls };
type Calls = typeof calls;

export const prose = (...paragraphs: string[]): Prose =>
  paragraphs.map((text) => ({ kind: "paragraph", runs: [{ text }] }));

export const BOOK: NewProject = {
  title: "Salt Road",
  settings: { author: "R. Vane" },
  manuscript: [
    {
      id: "one",
      kind: "chapter",
      title: "Leaving",
      children: [
        { id: "gate", kind: "scene", title: "The gate", prose: prose("Mara didn’t shut the gate.") },
        { id: "road", kind: "scene", title: "The road", prose: prose("The road was white.", "Mara walked.") },
      ],
    },
    { id: "two", kind: "chapter", children: [{ id: "inn", kind: "scene", prose: prose("The inn was full.") }] },
  ],
  notes: [{ id: "ideas", kind: "note", title: "Ideas", prose: prose("Give Mara a dog.") }],
};

/** A tree of ids, as "one(gate road) two(inn)". */
export const shape = (items: Pick<Item, "id">[]): string =>
  (items as Item[]).map(({ id, children }) => (children.length ? `${id}(${shape(children)})` : id)).join(" ");

export function scratch(): string {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "throughline-")));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

const NEVER = 2 ** 30;
export const STILL = { start: NEVER, settle: NEVER, sweep: NEVER, snapshot: NEVER, backup: NEVER };

/** The real service on one project's folder, asked as a window asks it. It does nothing unasked, unless told to. */
export function windowOn(folder: string, options: Partial<OpenProjectsOptions> = {}) {
  const root = path.dirname(folder);
  const service = projectService({ home: path.join(root, "home"), documents: root, rhythm: STILL, ...options });
  onTestFinished(() => service.close());

  async function ask<Name extends keyof Calls>(
    name: Name,
    input: Omit<InputOf<Calls[Name]>, "folder"> & { folder?: string } = {} as never,
    job: Partial<Job<ProgressOf<Calls[Name]>>> = {},
  ): Promise<ResultOf<Calls[Name]>> {
    const handler = service.handlers[name] as (input: unknown, job: unknown) => never;
    return handler(calls[name].input.parse({ folder, ...input }), { signal: new AbortController().signal, ...job });
  }

  return {
    ask,
    folder,
    root,
    close: service.close,
    file: (name: string) => path.join(folder, name),
    text: async (id: string) => plainText((await ask("scenes.read", { id })).prose),
    async type(id: string, ...paragraphs: string[]) {
      const { version } = await ask("scenes.read", { id });
      return ask("scenes.save", { id, base: version, content: { prose: prose(...paragraphs) } });
    },
  };
}
export type Room = ReturnType<typeof windowOn>;

export async function room(content = BOOK, options: Partial<OpenProjectsOptions> = {}): Promise<Room> {
  const folder = path.join(scratch(), "book");
  await createProject(folder, content);
  return windowOn(folder, options);
}

/** Every file under a folder, with its bytes. */
export function bytesUnder(folder: string): Record<string, string> {
  const names = fs.readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => fs.lstatSync(path.join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, fs.readFileSync(path.join(folder, name), "latin1")]));
}

export function editJson(file: string, edit: (json: ReturnType<typeof JSON.parse>) => unknown): void {
  const json = JSON.parse(fs.readFileSync(file, "utf8"));
  edit(json);
  fs.writeFileSync(file, JSON.stringify(json));
}
