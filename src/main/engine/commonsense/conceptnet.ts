import { open } from "node:fs/promises";
import path from "node:path";
import { Readable, pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import type { Imported } from "../../../shared/knowledge";
import { Problem } from "../../../shared/problem";
import type { Job } from "../../../shared/rpc";
import type { Database } from "../storage";
import { GATHER_NEIGHBOURS } from "./neighbours";
import type { EdgeRow } from "./schema";

const ROWS_A_STATEMENT = 10_000;
/** The dump is in order of relation, so its edges land all over the table and its index. */
const CACHE_KILOBYTES = 64_000;
/** The dump's longest row is a few kilobytes. */
const LONGEST_ROW = 1 << 20;

/** An assertion's id, relation, start, end and details, where both ends are English. */
const ENGLISH_ROW =
  /^[^\t]*\t\/r\/([^\t]+)\t\/c\/en\/([^\t/]+)(?:\/(\w))?[^\t]*\t\/c\/en\/([^\t/]+)[^\t]*\t.*?"weight"+: ?([\d.]+)/;

function edgeIn(line: string): EdgeRow | undefined {
  const [, relation, start, pos = "", end, weight] = ENGLISH_ROW.exec(line) ?? [];
  if (!relation || !start || !end || start === end) return undefined;
  return [start.replaceAll("_", " "), relation, end.replaceAll("_", " "), pos, "ConceptNet", Number(weight)];
}

async function* linesOf(chunks: Readable): AsyncGenerator<string[]> {
  let rest = "";
  for await (const chunk of chunks.setEncoding("utf8")) {
    const lines = (rest + (chunk as string)).split(/[\r\n]/);
    rest = lines.pop() ?? "";
    if (rest.length > LONGEST_ROW) return;
    yield lines;
  }
  yield [rest];
}

/** Adds a dump's English edges in one transaction, so that a failure leaves the mirror as it was. */
export async function importConceptNet(database: Database, file: string, job: Job<{ done: number; total: number }>) {
  const name = path.basename(file);
  const handle = await open(file).catch((cause: unknown) => {
    throw new Problem(`${name} could not be opened: check its name and folder.`, "failed", { cause });
  });
  const { size: total } = await handle.stat();
  const bytes = handle.createReadStream({ highWaterMark: 1 << 20, signal: job.signal });
  const text = /\.gz$/i.test(file) ? pipeline(bytes, createGunzip({ chunkSize: 1 << 20 }), () => {}) : bytes;
  const counts: Imported = { source: "ConceptNet", rows: 0, edges: 0 };
  const batch: EdgeRow[] = [];

  await database.exec(`PRAGMA cache_size = -${CACHE_KILOBYTES}; BEGIN IMMEDIATE`);
  try {
    for await (const lines of linesOf(text)) {
      for (const line of lines) {
        const edge = line.includes("\t/c/en/") && edgeIn(line);
        counts.rows += Number(line.includes("\t/r/"));
        if (edge) counts.edges += Number(batch.push(edge) > 0);
      }
      if (batch.length >= ROWS_A_STATEMENT) await database.insert("edges", batch.splice(0));
      job.report({ done: bytes.bytesRead, total });
    }
  } catch (cause) {
    const { code = "" } = cause as NodeJS.ErrnoException;
    if (code === "SQLITE_FULL")
      throw new Problem("The disk is full: make room and import the file again.", "disk-full");
    if (!code.startsWith("Z_")) throw cause;
    throw new Problem(`${name} is cut off or damaged, so nothing was imported: download it again.`, "corrupt", {
      cause,
    });
  } finally {
    bytes.destroy();
  }
  if (counts.rows === 0) {
    throw new Problem(`${name} is not a ConceptNet dump: use its assertions file as downloaded, tab-separated UTF-8.`);
  }
  await database.insert("edges", batch);
  await database.exec(`${GATHER_NEIGHBOURS} COMMIT; PRAGMA wal_checkpoint(TRUNCATE)`);
  return counts;
}
