import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { createProject, readProject } from "../../../src/main/projects";
import { readStoryFile } from "../../../src/main/services/story-file";
import { ExportChoices, withExtras } from "../../../src/shared/exchange";
import { BOOK } from "../formats/book";
import { A, B, C, prose, saved } from "../formats/files";
import { job, start } from "./exchange";

/** Long enough to report its progress. */
const LONG = Array.from({ length: 200 }, (_, at) => `## Chapter ${at + 1}\n\n${[A, B, C].join("\n\n")}`).join("\n\n");

describe("import", () => {
  it("previews without making anything, and lets a heading be only text", async () => {
    const { home, handlers } = await start();
    const file = saved("a.md", `# Salt\n## Out\n${A}\n## A Sign\n${B}\n## Back\n${C}`);
    const { sections } = await handlers["exchange.preview"]({ file }, job);
    expect(sections.map(({ title }) => title)).toEqual(["Out", "A Sign", "Back"]);
    expect(fs.existsSync(path.join(home, "projects"))).toBe(false);

    const project = await handlers["exchange.import"]({ file, title: "Carts", notChapters: [1], asChapters: [] }, job);
    expect(project).toMatchObject({ title: "Carts", manuscript: [{ title: "Out" }, { title: "Back" }] });
    expect((await readStoryFile(project.folder)).map(({ text }) => text)).toEqual([`${A}\n\nA Sign\n\n${B}`, C]);
  });

  it("keeps an introduction as a chapter when asked", async () => {
    const { handlers } = await start();
    const file = saved("a.md", `# Salt\n## Introduction\n${A}\n## Out\n${B}\n## Back\n${C}`);
    expect((await handlers["exchange.preview"]({ file }, job)).sections[0]).toMatchObject({
      kind: "note",
      headed: true,
    });
    const project = await handlers["exchange.import"]({ file, notChapters: [], asChapters: [0] }, job);
    expect(project.manuscript.map(({ title }) => title)).toEqual(["Introduction", "Out", "Back"]);
  });

  it.each([/^Read [\d,]+ words/, /^Making/])("leaves nothing when it is cancelled at %s", async (stage) => {
    const { home, handlers } = await start();
    const controller = new AbortController();
    const report = (sentence: string) => stage.test(sentence) && setImmediate(() => controller.abort());
    const input = { file: saved("long.md", LONG), notChapters: [], asChapters: [] };
    await expect(handlers["exchange.import"](input, { signal: controller.signal, report })).rejects.toThrow();
    const projects = path.join(home, "projects");
    expect(fs.existsSync(projects) ? fs.readdirSync(projects) : []).toEqual([]);
  });

  it("gives a one-paragraph file to the reader whole, and an empty one as no scenes", async () => {
    expect(await readStoryFile(saved("a.txt", "Ana Finds The Key\n"))).toEqual([
      { id: "scene-1", text: "Ana Finds The Key" },
    ]);
    expect(await readStoryFile(saved("a.txt", ""))).toEqual([]);
  });
});

describe("export", () => {
  it("remembers the choices, and replaces a file only when told to", async () => {
    const { folder, handlers } = await start();
    const [file, choices] = [saved("a.md", "mine"), ExportChoices.parse({ format: "md", separator: "⁂" })];
    await expect(handlers["exchange.export"]({ folder, file, choices, replace: false }, job)).rejects.toMatchObject({
      code: "exists",
    });
    expect(fs.readFileSync(file, "utf8")).toBe("mine");
    await handlers["exchange.export"]({ folder, file, choices, replace: true }, job);
    expect(fs.readFileSync(file, "utf8")).toContain("⁂");
    expect((await readProject(folder)).settings.exportChoices).toEqual(choices);
  });

  it("says which remembered extras it added", async () => {
    const { home, folder, handlers } = await start({ ...BOOK, bin: [] });
    const choices = ExportChoices.parse({ extras: ["comments", "bin", "notes"] });
    const exported = await handlers["exchange.export"](
      { folder, file: path.join(home, "a.docx"), choices, replace: false },
      job,
    );
    expect(withExtras(exported)).toBe(", with your notes and comments");
  });

  it("lets a save through meanwhile, and writes nothing when it is cancelled", async () => {
    const chapter = () =>
      ({
        kind: "chapter",
        children: [{ kind: "scene", prose: prose(...Array<string>(40).fill(A)) }],
      }) as const;
    const { home, folder, projects, handlers } = await start({
      ...BOOK,
      manuscript: [...BOOK.manuscript!, ...Array.from({ length: 60 }, chapter)],
    });
    const { version, ...content } = await projects["scenes.read"]({ folder, id: "s3" }, job);
    const controller = new AbortController();
    let saving: Promise<void> | undefined;
    const save = async () =>
      void (await projects["scenes.save"](
        { folder, id: "s3", base: version, content: { ...content, prose: prose(B) } },
        job,
      ));
    const report = (sentence: string) => /\(1 of/.test(sentence) && (saving = save().then(() => controller.abort()));
    const input = {
      folder,
      file: path.join(home, "a.pdf"),
      choices: ExportChoices.parse({ format: "pdf" }),
      replace: false,
    };
    await expect(handlers["exchange.export"](input, { signal: controller.signal, report })).rejects.toThrow(/abort/);
    await saving;
    expect(fs.existsSync(input.file)).toBe(false);
  });

  it("never adds a file to a project's scenes, by whatever way it gets there", async () => {
    const { home, folder, handlers } = await start();
    await createProject(path.join(home, "other"), BOOK);
    fs.symlinkSync(path.join(folder, "scenes"), path.join(home, "link"), "junction");
    for (const file of ["link/book.md", "link/new/../book.md", "other/scenes/book.md"]) {
      const input = { folder, file: `${home}/${file}`, choices: ExportChoices.parse({ format: "md" }), replace: false };
      await expect(handlers["exchange.export"](input, job)).rejects.toThrow(/own scenes/);
    }
  });

  it("never writes over a scene's own file", async () => {
    const { folder, handlers } = await start();
    const input = {
      folder,
      file: path.join(folder, "scenes", "s1.md"),
      choices: ExportChoices.parse({ format: "md" }),
      replace: true,
    };
    await expect(handlers["exchange.export"](input, job)).rejects.toThrow(/own scenes/);
  });
});

it("saves a file that the window made, but never over the project's own, or over another unasked", async () => {
  const { home, folder, handlers } = await start();
  const save = (file: string, replace = false) =>
    handlers["exchange.save"]({ folder, file, replace, content: { base64: "AP8=" } }, job);
  const file = path.join(home, "graph.png");
  expect([...fs.readFileSync(await save(file))]).toEqual([0, 255]);
  await expect(save(file)).rejects.toMatchObject({ code: "exists" });
  await expect(save(path.join(folder, "project.json"), true)).rejects.toThrow("the project’s own file");
  await expect(save(path.join(folder, "scenes", "bible.md"), true)).rejects.toThrow("the project’s own scenes");
});
