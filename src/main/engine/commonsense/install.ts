import { createHash } from "node:crypto";
import { mkdir, rm } from "node:fs/promises";
import path from "node:path";
import { CONCEPTNET, type Imported, type KnowledgeProgress } from "../../../shared/knowledge";
import { Problem } from "../../../shared/problem";
import type { Job } from "../../../shared/rpc";
import { describe, download, sizeAt, web } from "../runtime";
import type { Mirror } from "./mirror";

const SERVER = { name: "ConceptNet's server", otherwise: "import a copy of the dump" };

/** The official dump, or the one that THROUGHLINE_CONCEPTNET_URL names, and the file that its download grows in. */
export function dumpIn(folder: string): { address: string; file: string } {
  const address = process.env.THROUGHLINE_CONCEPTNET_URL || CONCEPTNET.address;
  const tag = createHash("sha256").update(address).digest("hex").slice(0, 8);
  return { address, file: path.join(folder, `conceptnet-${tag}.csv.gz`) };
}

/** Fetches the dump, resuming an earlier attempt, and imports it. The download is kept until it is in the mirror. */
export async function installConceptNet(
  mirror: Mirror,
  folder: string,
  job: Job<KnowledgeProgress>,
): Promise<Imported> {
  const [{ address, file }, { signal }] = [dumpIn(folder), job];
  const isOfficial = address === CONCEPTNET.address;
  const bytes = isOfficial ? CONCEPTNET.bytes : await sizeAt(address, SERVER, signal);
  await mkdir(folder, { recursive: true });
  try {
    const report = (done: number) => job.report({ phase: "download", done, total: bytes });
    await download(
      web(() => address, SERVER),
      { name: "the dump", bytes },
      file,
      { signal, report },
    );
    if (isOfficial && (await describe(file, { signal, report() {} })).sha256 !== CONCEPTNET.sha256)
      throw new Problem("The download of ConceptNet was damaged, and was thrown away: try again.", "corrupt");
    const counts = await mirror.import(file, { signal, report: (bytes) => job.report({ phase: "import", ...bytes }) });
    await rm(file);
    return counts;
  } catch (cause) {
    if (cause instanceof Problem && cause.code === "corrupt") await rm(file);
    if ((cause as NodeJS.ErrnoException).code !== "ENOSPC") throw cause;
    throw new Problem("The disk is full: make 2 GB of room and try again to resume.", "disk-full", { cause });
  }
}
