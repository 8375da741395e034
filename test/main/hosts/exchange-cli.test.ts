import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { bin } from "../../../package.json";
import { partsOf } from "../formats/book";
import { A, B, C, saved, scratch } from "../formats/files";

const home = scratch();
const [project, out] = [path.join(home, "salt"), path.join(home, "out.md")];
const draft = saved("draft.txt", ["Salt", "Chapter 1", A, "#", B, "Chapter 2", `${C} TK`].join("\n\n"));

function throughline(...args: string[]) {
  return spawnSync(process.execPath, [bin.throughline, ...args], {
    env: { ...process.env, THROUGHLINE_HOME: home, HOME: home, USERPROFILE: home },
    encoding: "utf8",
  });
}

it("imports, and overwrites only with --force", () => {
  expect(JSON.parse(throughline("import", draft, project, "--json").stdout)).toMatchObject({
    title: "Salt",
    sections: [{ scenes: 2 }, { scenes: 1 }],
  });
  expect(throughline("import", draft, project)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--force"),
  });
  expect(throughline("import", draft, project, "--force").status).toBe(0);
});

it("exports with choices, remembers only the look, and warns on standard error", () => {
  expect(throughline("export", project, out, "--chapters", "1", "--separator", "⁂", "--remember")).toMatchObject({
    status: 0,
    stderr: "",
  });
  expect(fs.readFileSync(out, "utf8")).toBe(`# Salt\n\n## Chapter 1\n\n${A}\n\n⁂\n\n${B}\n`);
  expect(throughline("export", project, out)).toMatchObject({ status: 1, stderr: expect.stringContaining("--force") });
  expect(throughline("export", project, out, "--force").stderr).toContain("Leftover TK in Chapter 2");
  expect(fs.readFileSync(out, "utf8")).toMatch(/⁂.*## Chapter 2/s);
});

it("takes the chosen changes of an edited copy", () => {
  fs.writeFileSync(out, fs.readFileSync(out, "utf8").replace("eleven", "twelve").replace("noon", "dusk"));
  expect(throughline("revise", out, project, "--take", "2").status).toBe(0);
  expect(throughline("revise", out, project).stdout).toMatch(/\[-eleven-\]\{\+twelve\+\}.*1 change in 3 matched/s);
});

it("takes with “all” nothing that would undo the writer's own later words", () => {
  const scenes = path.join(project, "scenes");
  const scene = fs
    .readdirSync(scenes)
    .map((name) => path.join(scenes, name))
    .find((file) => file.endsWith(".md") && fs.readFileSync(file, "utf8").includes("eleven"))!;
  fs.writeFileSync(scene, fs.readFileSync(scene, "utf8").replace("eleven", "nine"));
  expect(throughline("revise", out, project, "--take", "all").stdout).toMatch(/changed these words.*Took 0 of 1/s);
  expect(fs.readFileSync(scene, "utf8")).toContain("nine");
});

it("tracks changes since a snapshot, and lists the snapshots for one that it does not know", () => {
  const file = path.join(home, "tracked.docx");
  expect(throughline("export", project, file, "--track", "nope")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("edited copy"),
  });
  expect(throughline("export", project, file, "--track", "before taking an edited copy’s changes").status).toBe(0);
  expect(partsOf(fs.readFileSync(file))["word/document.xml"]).toMatch(/>noon<\/w:delText>/);
});

it("keeps the settings when an import replaces the text, and reads ~ as the home folder", () => {
  expect(throughline("import", draft, "~/salt", "--force").status).toBe(0);
  expect(throughline("export", "~/salt", "~/again.md").status).toBe(0);
  expect(fs.readFileSync(path.join(home, "again.md"), "utf8")).toMatch(/eleven.*⁂/s);
});

it("says what an import leaves out, and keeps a note as a chapter", () => {
  const file = saved("a.md", `## Foreword\n${A} ~~Or ten.~~\n## Out\n${B}\n## Back\n${C}`);
  expect(throughline("import", file, path.join(home, "x"), "--chapter", "foreword").stdout).toMatch(
    /3 chapters.*Left out: 1 struck passage.*2 words: Or ten\./s,
  );
});

it.skipIf(process.platform === "win32")("leaves no folder behind after Ctrl-C", async () => {
  const parent = scratch();
  const long = saved("long.txt", Array.from({ length: 1500 }, () => A).join("\n\n***\n\n"));
  const child = spawn(process.execPath, [bin.throughline, "import", long, path.join(parent, "long")]);
  const watcher = fs.watch(parent).once("change", () => child.kill("SIGINT"));
  expect((await once(child, "exit"))[0]).toBe(130);
  watcher.close();
  expect(fs.readdirSync(parent)).toEqual([]);
});

it.each([[["out.pages"]], [["out.txt", "--chapters", "3"]]])(
  "ends with status 2 for the wrong call %j",
  ([file, ...rest]) => {
    expect(throughline("export", project, path.join(home, file!), ...rest).status).toBe(2);
  },
);
