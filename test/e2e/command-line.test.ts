import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { bin } from "../../package.json";
import { canFetchModels, TEST_HOME } from "../models";
import { scratchFolder } from "../scratch";

function throughline(...args) {
  const env = { ...process.env, THROUGHLINE_HOME: TEST_HOME };
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin.throughline, ...args], { env, encoding: "utf8" });
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}

function fileWith(name, bytes) {
  const file = path.join(scratchFolder(), name);
  writeFileSync(file, bytes);
  return file;
}

describe("the command line", () => {
  it("checks a manuscript, and names the chapter and scene of both sentences", () => {
    const file = fileWith(
      "book.md",
      "# One\n\nAna had green eyes.\n\n# Two\n\nIt rained.\n\n* * *\n\nAna shut her blue eyes.\n",
    );
    expect(throughline("check", file).stdout).toMatch(
      /green eyes, but later.*\n +One, scene 1\n +“Ana had green eyes.”\n +Two, scene 2\n +“Ana shut her blue eyes.”/,
    );
    const { text, issues } = throughline("check", file, "--json").json();
    expect(issues.map(({ later }) => text.slice(later.start, later.end))).toEqual(["Ana shut her blue eyes."]);
  });

  it("gives a sheet for each character, with the narrator and the evidence", () => {
    const file = fileWith(
      "book.md",
      "# One\n\nMy name is Mara. I met Bento. Bento was a carpenter.\n\n# Two\n\nI saw that Bento had grey eyes.\n",
    );
    const { text, narrator, entries } = throughline("bible", file, "--json").json();
    const { sheet } = entries.find(({ name }) => name === "Bento");
    expect([narrator, entries.map(({ name }) => name).sort()]).toEqual(["Mara", ["Bento", "Mara"]]);
    expect(sheet.map((line) => [line.field, line.text, text.slice(line.evidence.start, line.evidence.end)])).toEqual([
      ["role", "Is a carpenter", "Bento was a carpenter."],
      ["looks", "Has grey eyes", "I saw that Bento had grey eyes."],
    ]);
    expect(throughline("bible", file).stdout).toMatch(/Bento\n +role +Is a carpenter\n +looks +Has grey eyes/);
  });

  it("reads a file into facts and goals", () => {
    const file = fileWith("story.txt", Buffer.from("\uFEFFZoë gave Tom a key.\r\n", "utf16le"));
    expect(throughline("read", file, "--goal", "Tom sleeps.", "Zoë gives Tom a key.", "--json").json()).toMatchObject({
      text: "Zoë gave Tom a key.",
      words: 5,
      facts: [
        {
          subject: "Zoë",
          relation: "give",
          object: "key",
          role: "ARG1",
          frame: "give.01",
          status: "true",
          sentence: 0,
        },
        { object: "Tom", role: "ARG2" },
      ],
      goal: [
        { text: "Tom sleeps.", met: false, sentence: null },
        { met: true, sentence: 0 },
      ],
    });
  });

  it("answers a batch line by line", () => {
    const { stdout } = throughline(
      "read",
      "--batch",
      fileWith("cases.jsonl", '{"text":"Ana ran."}\r\n\r\n{"text":""}\r\n'),
    );
    expect(
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).words),
    ).toEqual([2, 0]);
  });

  it.skipIf(!canFetchModels)("writes, and says why it stopped (needs the hub)", () => {
    const result = throughline(
      "write",
      "--opening",
      "Mary was cold.",
      "--sentences",
      "1",
      "--seed",
      "1",
      "--json",
    ).json();
    expect(result).toMatchObject({
      sentences: [{ text: expect.any(String), startsParagraph: expect.any(Boolean) }],
      goal: [],
      stopped: "limit",
    });
  });

  it("gives a batch's story that cannot be ended a reason, and goes on", () => {
    const batch = fileWith("cases.jsonl", '{"text":""}\n{"text":"Она закрыла дверь и пошла к морю."}\n');
    const lines = throughline("end", "--batch", batch).stdout.trim().split("\n");
    expect(lines.map((line) => JSON.parse(line))).toEqual([
      { endings: [], tree: [], reason: expect.stringMatching(/write a few sentences/) },
      { endings: [], tree: [], reason: expect.stringMatching(/only in English/) },
    ]);
  });

  it("looks a concept up, and reports on itself", () => {
    expect(throughline("knowledge", "related", "violin").stdout).toMatch(/violin +Synonym +fiddle/);
    const { folders, models, writer } = throughline("doctor", "--json").json();
    expect([folders.home, models[0].id, writer !== null]).toEqual([TEST_HOME, "smollm2-360m", canFetchModels]);
  });

  it.each([
    [["write"], 2, /write an opening or add a goal/],
    [["write", "--goal", "The blue door"], 2, /No event was found in the goal “The blue door”/],
    [["write", "--opening", "It rained.", "--model", "smollm2-1.7b"], 1, /throughline models install smollm2-1.7b/],
    [["models", "install", "gpt-9"], 2, /choose one of smollm2-360m/],
    [["write", "--opening", "It rained.", "--method", "templates"], 1, /models install infiller filter/],
    [["write", "--opening", "It rained.", "--beam", "0"], 2, /beam is from 1 to 32/],
    [["end"], 2, /Name one file/],
    [["read"], 2, /Name one file/],
    [["knowledge", "import", "missing.csv"], 1, /missing.csv could not be opened/],
  ])("answers %j with status %i and one sentence", (args, status, advice) => {
    const result = throughline(...args);
    expect([result.status, result.stdout, result.stderr.trim().split("\n")]).toEqual([
      status,
      "",
      [expect.stringMatching(advice)],
    ]);
  });

  it("fetches ConceptNet only with consent, and first gives its size and terms", () => {
    const { status, stderr } = throughline("knowledge", "install");
    expect([status, stderr]).toEqual([2, expect.stringMatching(/498 MB[^]*CC BY-SA 4.0[^]*Add --yes/)]);
  });

  it("takes an unknown flag for a wrong call", () => {
    expect(throughline("read", "--colour").status).toBe(2);
  });
});
