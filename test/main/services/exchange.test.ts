import fs from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { compareCopy, readManuscript } from "../../../src/main/formats";
import { createProject, readProject } from "../../../src/main/projects";
import { exchangeService } from "../../../src/main/services/exchange";
import { projectService } from "../../../src/main/services/projects";
import { readStoryFile } from "../../../src/main/services/story-file";
import { ExportChoices } from "../../../src/shared/exchange";
import { bookScenes } from "../../../src/shared/project";
import { plainText } from "../../../src/shared/prose";
import { BOOK, exported, GENERATED, partsOf } from "../formats/book";
import { A, B, C, p, prose, run, saved, scratch, sketch, zip } from "../formats/files";

const job = { signal: new AbortController().signal, report() {} };

async function start() {
  const home = scratch();
  const folder = path.join(home, "salt");
  await createProject(folder, BOOK);
  const { handlers: projects, close } = projectService({ home, documents: path.join(home, "projects") });
  onTestFinished(close);
  const { handlers } = exchangeService({ projects });
  const scenes = async () => bookScenes((await readProject(folder)).manuscript);
  async function bringBack(file: string) {
    const comparison = await handlers["exchange.compare"]({ folder, file }, job);
    const take = (changes = [...comparison.changes.keys()]) =>
      handlers["exchange.take"]({ folder, file, stamp: comparison.stamp, changes }, job);
    return { ...comparison, take };
  }
  return { home, folder, projects, handlers, scenes, bringBack };
}

/** The book as text, after an editor has been at it. */
const edited = async (edit: (text: string) => string) =>
  saved("copy.txt", edit((await exported({ format: "txt" })).bytes.toString()));

describe("import", () => {
  it("previews without making anything, and lets a heading be only text", async () => {
    const { home, handlers } = await start();
    const file = saved("a.md", `# Salt\n## Out\n${A}\n## A Sign\n${B}\n## Back\n${C}`);
    const { sections } = await handlers["exchange.preview"]({ file }, job);
    expect(sections.map(({ title }) => title)).toEqual(["Out", "A Sign", "Back"]);
    expect(fs.existsSync(path.join(home, "projects"))).toBe(false);

    const project = await handlers["exchange.import"]({ file, title: "Carts", notChapters: [1] }, job);
    expect(project).toMatchObject({ title: "Carts", manuscript: [{ title: "Out" }, { title: "Back" }] });
    expect((await readStoryFile(project.folder)).map(({ text }) => text)).toEqual([`${A}\n\nA Sign\n\n${B}`, C]);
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

describe("an edited copy", () => {
  it.each(["docx", "epub", "html", "md", "txt"] as const)(
    "in %s has no changes if nobody touched it",
    async (format) => {
      const { bytes } = await exported({
        format,
        numbering: "words",
        extras: format === "txt" ? [] : ["comments", "goals"],
        markGenerated: format !== "txt",
        disclose: true,
      });
      expect(await (await start()).bringBack(saved(`copy.${format}`, bytes))).toMatchObject({
        changes: [],
        matched: 4,
        absent: 0,
      });
    },
  );

  it("brings tracked changes and comments, of which the writer takes some, after a snapshot", async () => {
    const { folder, projects, scenes, bringBack } = await start();
    const parts = partsOf((await exported({})).bytes);
    const amid = (xml: string) => `</w:t></w:r>${xml}<w:r><w:t>`;
    parts["word/document.xml"] = parts["word/document.xml"]!.replace(
      "eleven",
      amid(`<w:del><w:r><w:delText>eleven</w:delText></w:r></w:del><w:ins>${run("twelve")}</w:ins>`),
    )
      .replace("She had", "Odile had")
      .replace("harness", amid(`<w:commentRangeStart w:id="0"/>${run("harness")}<w:commentRangeEnd w:id="0"/>`));
    parts["word/comments.xml"] =
      `<w:comments><w:comment w:id="0" w:author="Ed">${p("Traces?")}</w:comment></w:comments>`;
    const copy = await bringBack(saved("copy.docx", zip(parts)));
    expect(copy.changes.map(({ place, comments }) => [place, comments.length])).toEqual([
      ["1. Going Out · Dawn", 0],
      ["1. Going Out · Dawn", 0],
      ["Coming Back · Yard", 1],
    ]);

    await copy.take([1, 2]);
    const [, dawn, , yard] = await scenes();
    expect(dawn!.prose.slice(0, 2)).toEqual(prose(A, `Odile had ‹meant› to {wave at them}. [[${GENERATED}]]`));
    expect(dawn!.drafts).toHaveLength(1);
    expect(sketch(yard!.prose[0]!)).toContain("{harness}");
    expect(yard!.comments).toMatchObject([{ author: "Ed", text: "Traces?" }]);
    expect(JSON.stringify(await projects["history.list"]({ folder }, job))).toContain("edited copy");
    expect((await bringBack(saved("copy.docx", zip(parts)))).changes).toHaveLength(1);
  });

  it("keeps italics when it comes back as text without any", async () => {
    const { scenes, bringBack } = await start();
    const copy = await bringBack(await edited((text) => text.replace("She had _meant_", "Odile had meant")));
    await copy.take();
    expect(sketch((await scenes())[1]!.prose[1]!)).toMatch(/^Odile had ‹meant›/);
  });

  it("adds a new scene in its place, and moves a cut one to the bin", async () => {
    const { folder, scenes, bringBack } = await start();
    const added = "A heron stood in the shallows all afternoon.";
    const copy = await bringBack(
      await edited((text) =>
        text.replace(/\* \* \*\n\nAt the ford.*this\]\./s, "").replace(C, `${C}\n\n***\n\n${added}`),
      ),
    );
    expect(copy.changes.map(({ kind }) => kind)).toEqual(["cut-scene", "new-scene"]);
    await copy.take();
    expect((await scenes()).slice(2).map(({ prose }) => plainText(prose))).toEqual([C, added]);
    expect((await readProject(folder)).bin.map(({ id }) => id)).toContain("s2");
  });

  it("renames a chapter, and keeps the writer's own numbering", async () => {
    const text = (await exported({ format: "md", numbering: "roman" })).bytes.toString();
    const copy = await (await start()).bringBack(saved("copy.md", text.replace("Going Out", "The Road")));
    expect((await copy.take()).manuscript.map(({ title }) => title)).toEqual([
      "Prologue",
      "1. The Road",
      "Coming Back",
    ]);
  });

  it("of one chapter leaves the others alone, even with its breaks and headings gone", async () => {
    const copy = saved(
      "copy.txt",
      [
        A,
        `She had meant to wave at them. ${GENERATED}`,
        "> Salt for the table,\n> Salt for the sea",
        B.replace("noon", "dusk"),
        "#",
        "It took TK hours [check this].",
      ].join("\n\n"),
    );
    expect(await (await start()).bringBack(copy)).toMatchObject({
      matched: 2,
      absent: 2,
      changes: [{ kind: "edit", place: "1. Going Out · Ford" }],
    });
  });

  it("is refused if it is another book, or has changed since it was compared", async () => {
    const { bringBack } = await start();
    await expect(bringBack(saved("other.txt", "Quite another story starts here today."))).rejects.toThrow(/No scene/);
    const file = await edited((text) => text.replace("noon", "dusk"));
    const copy = await bringBack(file);
    fs.appendFileSync(file, "\nOne more line.");
    await expect(copy.take()).rejects.toMatchObject({ code: "stale" });
  });

  it("becomes the scene when every change is taken", () => {
    const sentences = [A, B, C].flatMap((text) => text.split(/(?<=\.) /));
    const paragraphs = fc.array(
      fc.shuffledSubarray(sentences, { minLength: 1, maxLength: 3 }).map((some) => some.join(" ")),
      { minLength: 1, maxLength: 6 },
    );
    return fc.assert(
      fc.asyncProperty(paragraphs, paragraphs, async (mine, theirs) => {
        const scene = {
          id: "s",
          version: "",
          title: "",
          holder: { id: "", title: "" },
          prose: prose(...mine),
          comments: [],
          drafts: [],
        };
        const copy = compareCopy([scene], (await readManuscript(saved("copy.md", theirs.join("\n\n")))).manuscript);
        const [rewritten] = copy.revision([...copy.changes.keys()]).rewritten;
        expect(rewritten?.content.prose ?? scene.prose).toEqual(prose(...theirs));
      }),
      { seed: 5, numRuns: 100 },
    );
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
