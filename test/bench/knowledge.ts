/** Installing a generated dump of ConceptNet's real size from a server on loopback, and looking things up in it. */
import { once } from "node:events";
import { appendFileSync, createReadStream, mkdtempSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:http";
import os from "node:os";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { Mirror, shortPath } from "../../src/main/engine/commonsense";
import { seeded } from "../../src/main/engine/runtime";
import { watchedEngine } from "./processes";

const [ROWS, EDGES, CONCEPTS, ROWS_A_PIECE] = [34_000_000, 3_400_000, 1_200_000, 10_000];
/** About their shares of the English edges, in percent. The dump is in order of relation. */
const RELATIONS = {
  AtLocation: 1,
  CapableOf: 1,
  DerivedFrom: 10,
  FormOf: 11,
  HasContext: 7,
  HasSubevent: 2,
  IsA: 7,
  PartOf: 1,
  RelatedTo: 51,
  Synonym: 7,
  UsedFor: 2,
};
const DETAILS = JSON.stringify({
  dataset: "/d/wiktionary/en",
  license: "cc:by-sa/4.0",
  sources: [{ contributor: "/s/resource/wiktionary/en", process: "/s/process/wikiparsec/2" }],
  weight: 1,
});

const random = seeded(1);
/** A few concepts are hubs with tens of thousands of edges, and most have a few. */
const concept = (among = CONCEPTS) =>
  `word${(Math.floor(among * random() ** 3) * 7919).toString(36).replace(/\d/g, (digit) => "aeioulnrst"[digit])}`;

function piece(relation: string, language: string): Buffer {
  const rows = Array.from({ length: ROWS_A_PIECE }, () => {
    const [start, end] = [`/c/${language}/${concept()}`, `/c/en/${concept()}`];
    return `/a/[/r/${relation}/,${start}/,${end}/]\t/r/${relation}\t${start}\t${end}\t${DETAILS}\n`;
  });
  return gzipSync(rows.join(""), { level: 1 });
}

/** A gzip file may be many joined, so the foreign rows need be packed only once a relation. */
function writeDump(file: string): void {
  for (const [relation, share] of Object.entries(RELATIONS)) {
    const foreign = Buffer.concat(new Array(ROWS / EDGES - 1).fill(piece(relation, "fr")));
    for (let count = 0; count < Math.ceil((EDGES * share) / 100 / ROWS_A_PIECE); count++)
      appendFileSync(file, Buffer.concat([piece(relation, "en"), foreign]));
  }
}

/** Each on a mirror that has remembered nothing. */
async function milliseconds(folder: string, work: (mirror: Mirror) => Promise<unknown>): Promise<string> {
  const times = [];
  for (let round = 0; round < 200; round++) {
    const mirror = await Mirror.open(folder);
    const start = performance.now();
    await work(mirror);
    times.push(performance.now() - start);
    await mirror.close();
  }
  times.sort((a, b) => a - b);
  return `${times[100].toFixed(2)} median, ${times[190].toFixed(2)} at the 95th percentile`;
}

export async function run() {
  const home = mkdtempSync(path.join(os.tmpdir(), "throughline-bench-"));
  const dump = path.join(home, "dump.csv.gz");
  writeDump(dump);
  const server = createServer(({ method }, response) => {
    response.writeHead(200, { "content-length": statSync(dump).size });
    if (method === "HEAD") response.end();
    else createReadStream(dump).pipe(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  process.env.THROUGHLINE_CONCEPTNET_URL = `http://127.0.0.1:${server.address().port}/dump.csv.gz`;
  process.env.no_proxy = "127.0.0.1";

  const { ask, close, peaks } = watchedEngine(home);
  await ask("knowledge.state", {});
  close();
  const start = performance.now();
  const { rows, edges } = await ask("knowledge.install", {});
  console.log(`${rows} rows, ${edges} English edges, ${Math.round(statSync(dump).size / 1e6)} MB packed`);
  console.log(`Fetched and imported (s): ${((performance.now() - start) / 1000).toFixed(0)}`);
  console.log(`Peak memory (MB): ${peaks()[0].toFixed(0)}`);
  close();
  server.close();

  const [folder, common] = [path.join(home, "knowledge"), () => concept(20_000)];
  console.log(`A neighbour lookup (ms): ${await milliseconds(folder, (mirror) => mirror.neighbours(common()))}`);
  const path3 = (mirror) => shortPath(mirror, [common(), common(), common()], [common()]);
  console.log(`A three-step path from three things (ms): ${await milliseconds(folder, path3)}`);
  rmSync(home, { recursive: true });
}
