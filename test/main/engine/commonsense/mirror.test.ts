import { copyFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, it, onTestFinished } from "vitest";
import { Mirror, shortPath } from "../../../../src/main/engine/commonsense";
import { TEST_HOME } from "../../../models";
import { scratchFolder } from "../../../scratch";
import { job, openMirror } from "../engine";

const row = (start, relation, end, weight = 2) =>
  [
    `/a/[/r/${relation}/,${start}/,${end}/]`,
    `/r/${relation}`,
    start,
    end,
    JSON.stringify({ dataset: "/d/test", weight }),
  ].join("\t");

const DUMP = [
  row("/c/en/quoddle/n", "HasA", "/c/en/side_pocket"),
  row("/c/en/snib", "AtLocation", "/c/en/side_pocket/n/wn/artifact", 3.5),
  row("/c/fr/clé", "Synonym", "/c/en/snib"),
];

async function importing(name, bytes) {
  const folder = scratchFolder();
  copyFileSync(path.join(TEST_HOME, "knowledge", "mirror-1.sqlite"), path.join(folder, "mirror-1.sqlite"));
  writeFileSync(path.join(folder, name), bytes);
  const mirror = await Mirror.open(folder);
  onTestFinished(() => mirror.close());
  return { mirror, done: mirror.import(path.join(folder, name), job()) };
}

describe("the mirror, from WordNet alone", async () => {
  const mirror = await openMirror();

  it("knows a word however it is typed", async () => {
    expect(await mirror.related(" Violins ")).toContainEqual({
      start: "violin",
      relation: "Synonym",
      end: "fiddle",
      weight: 1,
      source: "WordNet",
    });
    expect(await mirror.related("'; DROP TABLE edges; --")).toEqual([]);
  });

  it("is a thesaurus for inflected words", async () => {
    expect((await mirror.thesaurus("bought"))[0]).toMatchObject({ partOfSpeech: "verb", words: ["purchase"] });
  });
});

describe("importing ConceptNet", () => {
  it.each([
    ["dump.csv", DUMP.join("\n")],
    ["DUMP.CSV.GZ", gzipSync(DUMP.join("\n") + "\n")],
    ["saved.txt", `\uFEFFAssertions\r\n\r\n${DUMP.join("\r\n")}\r\n`],
  ])("takes the English edges of %s, and finds paths through them", async (name, bytes) => {
    const { mirror, done } = await importing(name, bytes);
    expect(await done).toEqual({ rows: 3, edges: 2 });
    expect(await mirror.related("snib")).toEqual([
      { start: "snib", relation: "AtLocation", end: "side pocket", weight: 3.5, source: "ConceptNet" },
    ]);
    expect(await shortPath(mirror, ["quoddle"], ["snib"])).toEqual({
      from: "quoddle",
      steps: [
        { relation: "has", concept: "side pocket" },
        { relation: "holds", concept: "snib" },
      ],
    });
  });

  it("leaves the mirror as it was when the file is cut off", async () => {
    const filler = Array.from({ length: 40_000 }, (_, index) => row(`/c/en/w${index}`, "IsA", "/c/en/word"));
    const { mirror, done } = await importing("dump.csv.gz", gzipSync([...DUMP, ...filler].join("\n")).subarray(0, -50));
    await expect(done).rejects.toThrow(/cut off or damaged/);
    expect(await mirror.related("snib")).toEqual([]);
  });

  it("names a file that is not a dump", async () => {
    await expect((await importing("novel.txt", "It was a dark night.")).done).rejects.toThrow(/not a ConceptNet dump/);
  });
});
