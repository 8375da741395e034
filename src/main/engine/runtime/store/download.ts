import { createHash } from "node:crypto";
import { createReadStream, createWriteStream, statSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { Problem } from "../../../../shared/problem";
import type { Job } from "../../../../shared/rpc";
import type { HubFile } from "./catalogue";
import { request, type Server } from "./request";

/** A download is given up once it has fallen silent this many times in a row. */
const MOST_STALLS = 3;

type Download = Pick<HubFile, "name" | "bytes">;

/** Gives a file's bytes from `offset` on, or from the start if it cannot skip. */
export type Source = (
  file: Download,
  offset: number,
  signal: AbortSignal,
) => Promise<{ offset: number; bytes: AsyncIterable<Uint8Array> }>;

export const sizeOf = (file: string) => statSync(file, { throwIfNoEntry: false })?.size ?? 0;

const megabytes = (bytes: number) => Math.round(bytes / 1e6);

export async function sizeAt(address: string, server: Server, signal: AbortSignal): Promise<number> {
  const { length } = await request(address, server, { method: "HEAD", signal });
  if (length > 0) return length;
  throw new Problem(`${server.name} did not give the file's size: ${server.otherwise}.`, "offline");
}

export function web(addressOf: (file: Download) => string, server: Server): Source {
  return async (file, offset, signal) => {
    const range = offset > 0 ? `bytes=${offset}-` : undefined;
    const { status, body } = await request(addressOf(file), server, { range, signal });
    return { offset: status === 206 ? offset : 0, bytes: body };
  };
}

/** On the hub, or on the mirror that `HF_ENDPOINT` names. */
const onHub = (route: string) =>
  `${(process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "")}/${route}`;

/** @param token Only a model that the writer has added may need it. */
const hubServer = (token?: string): Server => ({
  name: "The model hub",
  otherwise: "install from a folder",
  headers: token ? { authorization: `Bearer ${token}` } : {},
});

export const hub = (repository: string, revision: string, token?: string): Source =>
  web(({ name }) => onHub(`${repository}/resolve/${revision}/${name}`), hubServer(token));

export async function askHub(route: string, signal: AbortSignal): Promise<string> {
  const refusal = "The hub has no such model, or keeps it gated: check the name, or accept its terms and set HF_TOKEN.";
  return text((await request(onHub(route), { ...hubServer(process.env.HF_TOKEN), refusal }, { signal })).body);
}

/** Completes `target`, keeping what an earlier attempt left. Its progress is the bytes that are there. */
export async function download(source: Source, file: Download, target: string, job: Job<number>): Promise<void> {
  let furthest = sizeOf(target);
  let stalls = 0;
  while (sizeOf(target) < file.bytes) {
    try {
      await fetchRest(source, file, target, job);
    } catch (error) {
      stalls = sizeOf(target) > furthest ? 1 : stalls + 1;
      furthest = Math.max(furthest, sizeOf(target));
      if (!isStall(error) || stalls === MOST_STALLS) throw error;
    }
  }
}

const isStall = (error: unknown): error is Problem => error instanceof Problem && error.code === "stalled";

async function fetchRest(source: Source, file: Download, target: string, job: Job<number>): Promise<void> {
  const { offset, bytes } = await source(file, sizeOf(target), job.signal);
  let done = offset;
  let cause: unknown;

  // Ending quietly on a failure lets the bytes that did arrive reach the disk.
  async function* counted() {
    try {
      for await (const chunk of bytes) {
        yield chunk;
        job.report((done += chunk.length));
        if (done > file.bytes || job.signal.aborted) return;
      }
    } catch (error) {
      cause = error;
    }
  }

  await pipeline(counted, createWriteStream(target, { flags: offset > 0 ? "a" : "w" }));
  job.signal.throwIfAborted();
  if (done < file.bytes) {
    if (isStall(cause)) throw cause;
    const reached = `${megabytes(done)} of ${megabytes(file.bytes)} MB`;
    throw new Problem(`The connection dropped at ${reached}: try again to resume.`, "cut-off", { cause });
  }
}

/** A file on disk, as the catalogue would list it. Its progress is the bytes hashed. */
export async function describe(target: string, job?: Job<number>): Promise<HubFile> {
  const hash = createHash("sha256");
  const stream = createReadStream(target, { highWaterMark: 1 << 22, signal: job?.signal });
  for await (const chunk of stream) {
    hash.update(chunk as Buffer);
    job?.report(stream.bytesRead);
  }
  return { name: path.basename(target), bytes: stream.bytesRead, sha256: hash.digest("hex") };
}

export async function isIntact(file: HubFile, target: string, job: Job<number>): Promise<boolean> {
  if (sizeOf(target) !== file.bytes) return false;
  return file.sha256 === undefined || (await describe(target, job)).sha256 === file.sha256;
}
