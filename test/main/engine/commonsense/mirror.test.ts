import { once } from "node:events";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { installConceptNet, Mirror, shortPath } from "../../../../src/main/engine/commonsense";
import { Database } from "../../../../src/main/engine/storage";
import { scratchFolder } from "../../../scratch";
import { job, openMirror, testEngine } from "../engine";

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

/** A mirror with one edge, exactly as the first release stored it. */
async function releasedMirror(folder = scratchFolder()) {
  const database = await Database.open(path.join(folder, "mirror-1.sqlite"));
  await database.exec(`
    CREATE TABLE edges (start TEXT, relation TEXT, "end" TEXT, pos TEXT, source TEXT, weight REAL,
      PRIMARY KEY (start, relation, "end", pos, source)) WITHOUT ROWID;
    CREATE TABLE synsets (id TEXT PRIMARY KEY, gloss TEXT, words TEXT) WITHOUT ROWID;
    CREATE TABLE senses (word TEXT, pos TEXT, rank INTEGER, synset TEXT, PRIMARY KEY (word, pos, rank)) WITHOUT ROWID;
    CREATE INDEX edges_by_end ON edges ("end", weight);
    INSERT INTO edges VALUES ('oar', 'PartOf', 'boat', '', 'ConceptNet', 2);
    PRAGMA journal_mode = WAL`);
  await database.close();
  const mirror = await Mirror.open(folder);
  onTestFinished(() => mirror.close());
  return { mirror, folder };
}

async function importing(name, bytes) {
  const { mirror, folder } = await releasedMirror();
  writeFileSync(path.join(folder, name), bytes);
  return { mirror, done: mirror.import(path.join(folder, name), job()) };
}

const conceptsAt = async (mirror, word) => (await mirror.neighbours(word)).map(({ concept }) => concept);

it("opens a mirror from the first release, with all that was imported into it", async () => {
  expect(await conceptsAt((await releasedMirror()).mirror, "boat")).toEqual(["oar"]);
});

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
    expect(await done).toEqual({ source: "ConceptNet", rows: 3, edges: 2 });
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

  it("never brings an offensive edge to mind, though it can be looked up", async () => {
    const ends = ["shit", "raping_people", "woman", "kill_yourself", "cockpit"];
    const { mirror, done } = await importing(
      "dump.csv",
      ends.map((end) => row("/c/en/snib", "UsedFor", `/c/en/${end}`)).join("\n"),
    );
    await done;
    expect([await conceptsAt(mirror, "snib"), await conceptsAt(mirror, "woman")]).toEqual([["cockpit"], []]);
    expect(await mirror.related("snib")).toHaveLength(5);
  });

  it("names a file that is not a dump", async () => {
    await expect((await importing("novel.txt", "It was a dark night.")).done).rejects.toThrow(/not a ConceptNet dump/);
  });
});

describe("installing ConceptNet", () => {
  const filler = Array.from({ length: 30_000 }, (_, index) => row(`/c/en/w${index}`, "RelatedTo", "/c/en/word"));
  const packed = gzipSync([...DUMP, ...filler].join("\n"));

  async function serving() {
    const site = { starts: [], fault: undefined };
    const server = createServer((request, response) => {
      const from = Number(/\d+/.exec(request.headers.range ?? "0")[0]);
      const bytes = Buffer.from(packed.subarray(from));
      response.writeHead(from > 0 ? 206 : 200, { "content-length": bytes.length });
      if (request.method === "HEAD") return response.end();
      site.starts.push(from);
      if (site.fault === "corrupt") bytes[bytes.length - 6] ^= 1;
      if (site.fault !== "cut") return response.end(bytes);
      response.write(bytes.subarray(0, 50_000), () => setTimeout(() => response.destroy(), 100));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    vi.stubEnv("THROUGHLINE_CONCEPTNET_URL", `http://127.0.0.1:${server.address().port}/dump.csv.gz`);
    vi.stubEnv("no_proxy", "127.0.0.1");
    onTestFinished(() => (vi.unstubAllEnvs(), server.close(), server.closeAllConnections()));
    const { mirror, folder } = await releasedMirror();
    const downloads = () => readdirSync(folder).filter((name) => name.endsWith(".gz"));
    return { site, mirror, downloads, install: (asJob = job()) => installConceptNet(mirror, folder, asJob) };
  }

  it("resumes a download that was cut off, and clears it away once it is imported", async () => {
    const { site, mirror, downloads, install } = await serving();
    site.fault = "cut";
    await expect(install()).rejects.toThrow(/try again to resume/);
    site.fault = undefined;
    expect(await install()).toMatchObject({ edges: 30_002 });
    expect([site.starts, downloads(), await conceptsAt(mirror, "snib")]).toEqual([[0, 50_000], [], ["side pocket"]]);
  });

  it("leaves the old mirror whole when an import is interrupted, and does not fetch again", async () => {
    const { site, mirror, install } = await serving();
    const controller = new AbortController();
    await expect(
      install(job(({ phase }) => phase === "import" && controller.abort(), controller.signal)),
    ).rejects.toThrow();
    expect([await mirror.related("snib"), await conceptsAt(mirror, "boat")]).toEqual([[], ["oar"]]);
    await install();
    expect(site.starts).toEqual([0]);
  });

  it("throws a damaged download away", async () => {
    const { site, downloads, install } = await serving();
    site.fault = "corrupt";
    await expect(install()).rejects.toThrow(/damaged/);
    expect(downloads()).toEqual([]);
  });
});

it("gives VerbAtlas's frames and roles once its folder is imported, and PropBank's for the rest", async () => {
  const [home, atlas] = [scratchFolder(), scratchFolder()];
  for (const folder of [path.join(home, "knowledge"), path.join(atlas, "inner")]) mkdirSync(folder);
  const { mirror } = await releasedMirror(path.join(home, "knowledge"));
  await expect(mirror.import(atlas, job())).rejects.toThrow(/has no VA_frame_info.tsv/);
  writeFileSync(path.join(atlas, "inner", "VA_frame_info.tsv"), "A title\r\nva:1f\tHAND_OVER\tA definition\r\n");
  writeFileSync(
    path.join(atlas, "inner", "pb2va.tsv"),
    "A title\r\n\r\ngive.01>va:1f\tA0>Agent\tA1>Theme\tA2>Recipient\r\n",
  );
  expect(await mirror.import(atlas, job())).toMatchObject({ source: "VerbAtlas", edges: 1 });
  const { facts } = await testEngine(home)("story.read", "Ana gave Tom a key. He opened the door.");
  expect(facts.map(({ frame, role }) => `${frame} ${role}`).sort()).toEqual([
    "HAND_OVER Recipient",
    "HAND_OVER Theme",
    "open.01 ARG1",
  ]);
});
