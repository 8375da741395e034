import { createHash } from "node:crypto";
import { createReadStream, createWriteStream, statSync } from "node:fs";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { Problem } from "../../../../shared/problem";
import type { Job } from "../../../../shared/rpc";
import type { HubFile } from "./catalogue";

type Download = Pick<HubFile, "name" | "bytes">;

/** How to word a server's failure: what it is called, and what to do instead. */
interface Server {
  name: string;
  otherwise: string;
  headers?: Record<string, string>;
  /** What to say when it has no such thing, or will not give it. */
  refusal?: string;
}

/** Gives a file's bytes from `offset` on, or from the start if it cannot skip. */
export type Source = (
  file: Download,
  offset: number,
  signal: AbortSignal,
) => Promise<{ offset: number; bytes: AsyncIterable<Uint8Array> }>;

export const sizeOf = (file: string) => statSync(file, { throwIfNoEntry: false })?.size ?? 0;

const megabytes = (bytes: number) => Math.round(bytes / 1e6);

/** Through the environment's proxy. */
export async function request(
  address: string,
  server: Server,
  options: { signal: AbortSignal; method?: string; range?: string },
) {
  const [{ name, otherwise, refusal }, { range, ...rest }] = [server, options];
  const headers = { ...server.headers, ...(range && { range }) };
  const { EnvHttpProxyAgent, fetch } = await import("undici");
  const response = await fetch(address, { ...rest, headers, dispatcher: new EnvHttpProxyAgent() }).catch(
    (cause: unknown) => {
      options.signal.throwIfAborted();
      const advice = `check your connection and try again, or ${otherwise}`;
      throw new Problem(`${name} could not be reached: ${advice}.`, "offline", { cause });
    },
  );
  if (response.ok) return response;
  if (refusal && [401, 403, 404].includes(response.status)) throw new Problem(refusal, "offline");
  throw new Problem(`${name} answered ${response.status}: try again later, or ${otherwise}.`, "offline");
}

export async function sizeAt(address: string, server: Server, signal: AbortSignal): Promise<number> {
  const bytes = Number((await request(address, server, { method: "HEAD", signal })).headers.get("content-length"));
  if (bytes > 0) return bytes;
  throw new Problem(`${server.name} did not give the file's size: ${server.otherwise}.`, "offline");
}

export function web(addressOf: (file: Download) => string, server: Server): Source {
  return async (file, offset, signal) => {
    const range = offset > 0 ? `bytes=${offset}-` : undefined;
    const { status, body } = await request(addressOf(file), server, { range, signal });
    return { offset: status === 206 ? offset : 0, bytes: body! };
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
  return (await request(onHub(route), { ...hubServer(process.env.HF_TOKEN), refusal }, { signal })).text();
}

/** Completes `target`, keeping what an earlier attempt left. Its progress is the bytes that are there. */
export async function download(source: Source, file: Download, target: string, job: Job<number>): Promise<void> {
  if (sizeOf(target) >= file.bytes) return;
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
