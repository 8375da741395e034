import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { bin } from "../../../package.json";
import { A, B, C, saved, scratch } from "../formats/files";

const home = scratch();
const [project, out] = [path.join(home, "salt"), path.join(home, "out.md")];
const draft = saved("draft.txt", ["Salt", "Chapter 1", A, "#", B, "Chapter 2", `${C} TK`].join("\n\n"));

function throughline(...args: string[]) {
  return spawnSync(process.execPath, [bin.throughline, ...args], {
    env: { ...process.env, THROUGHLINE_HOME: home },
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

it.each([[["out.pages"]], [["out.txt", "--chapters", "3"]]])(
  "ends with status 2 for the wrong call %j",
  ([file, ...rest]) => {
    expect(throughline("export", project, path.join(home, file!), ...rest).status).toBe(2);
  },
);
