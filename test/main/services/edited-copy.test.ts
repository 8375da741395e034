import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { readProject } from "../../../src/main/projects";
import { ExportChoices } from "../../../src/shared/exchange";
import { plainText } from "../../../src/shared/prose";
import { exported, GENERATED, partsOf } from "../formats/book";
import { A, B, C, p, prose, run, saved, sketch, zip } from "../formats/files";
import { job, start } from "./exchange";

/** The book as text, after an editor has been at it. */
const edited = async (edit: (text: string) => string) =>
  saved("copy.txt", edit((await exported({ format: "txt" })).bytes.toString()));

describe("an edited copy of an export that was not recorded", () => {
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
});

describe("an edited copy of a recorded export", () => {
  it("is compared with the export that it was made from, not with a later one or with today's book", async () => {
    const { home, folder, projects, handlers, scenes, bringBack } = await start();
    const send = (name: string) =>
      handlers["exchange.export"](
        { folder, file: path.join(home, name), choices: ExportChoices.parse({ format: "md" }), replace: false },
        job,
      );
    const { file } = await send("first.md");
    const { version, ...yard } = await projects["scenes.read"]({ folder, id: "s3" }, job);
    const later = [C.replace("Three", "Only three"), "Odile went down to help."];
    await projects["scenes.save"](
      { folder, id: "s3", base: version, content: { ...yard, prose: prose(...later) } },
      job,
    );
    await send("second.md");

    const copy = await bringBack(saved("back.md", fs.readFileSync(file, "utf8").replace("harness", "traces")));
    expect(copy).toMatchObject({ since: { file: "first.md" }, changes: [{ kind: "edit" }] });
    await copy.take();
    expect((await scenes())[3]!.prose).toEqual(prose(later[0]!.replace("harness", "traces"), later[1]!));
  });

  it("moves, adds and bins chapters", async () => {
    const { home, folder, handlers, bringBack } = await start();
    const file = path.join(home, "salt.md");
    await handlers["exchange.export"](
      { folder, file, choices: ExportChoices.parse({ format: "md" }), replace: false },
      job,
    );
    const [title, prologue, , back] = fs.readFileSync(file, "utf8").split(/^(?=## )/m);
    fs.writeFileSync(file, [title, back, prologue, "## Herons\n\nA heron stood in the shallows all day."].join("\n"));
    const project = await (await bringBack(file)).take();
    // The chapter that was cut holds a scene that never went out, and so it stays.
    expect(project.manuscript.map(({ title }) => title).filter((title) => title !== "1. Going Out")).toEqual([
      "Coming Back",
      "Prologue",
      "Herons",
    ]);
    expect(project.bin.map(({ title }) => title).sort()).toEqual(["Dawn", "Ford", "Old start"]);
  });
});
