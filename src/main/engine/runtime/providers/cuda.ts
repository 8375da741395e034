/** ONNX Runtime's CUDA libraries, from the package that its own installer names. */
import { existsSync } from "node:fs";
import { copyFile, mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import { json } from "node:stream/consumers";
import { unzipSync } from "fflate";
import { z } from "zod";
import { Problem } from "../../../../shared/problem";
import type { Job } from "../../../../shared/rpc";
import { download, sizeAt, web } from "../store/download";
import { request } from "../store/request";
import { cudaFolder, RUNTIME_VERSION } from "./folder";

const SERVER = { name: "The server of CUDA's libraries", otherwise: "go on with the processor" };
const LIBRARIES = ["libonnxruntime_providers_cuda.so", "libonnxruntime_providers_shared.so"];

const Installer = z.object({
  feeds: z.object({ nuget: z.object({ index: z.string() }) }),
  packages: z.record(z.string(), z.object({ name: z.string() })),
});
const Feed = z.object({ resources: z.array(z.object({ "@id": z.string(), "@type": z.string() })) });

const load = createRequire(__filename);
const bundled = (name: string) =>
  path.join(load.resolve("onnxruntime-node/package.json"), "../bin/napi-v6/linux/x64", name);

/** The runtime's own installer may have put them in place already. */
export const hasCuda = (home: string) => existsSync(cudaFolder(home)) || LIBRARIES.map(bundled).every(existsSync);

async function packageAddress(signal: AbortSignal): Promise<string> {
  const { feeds, packages } = Installer.parse(load("onnxruntime-node/script/install-metadata.js"));
  const name = Object.entries(packages)
    .find(([key]) => key.includes("linux/x64:cuda"))![1]
    .name.toLowerCase();
  const feed = await request(process.env.THROUGHLINE_CUDA_FEED || feeds.nuget.index, SERVER, { signal });
  const base = Feed.parse(await json(feed.body)).resources.find((one) => one["@type"] === "PackageBaseAddress/3.0.0");
  return `${base?.["@id"]}${name}/${RUNTIME_VERSION}/${name}.${RUNTIME_VERSION}.nupkg`;
}

async function librariesIn(archive: string): Promise<[string, Uint8Array][]> {
  const wanted = LIBRARIES.map((name) => `runtimes/linux-x64/native/${name}`);
  try {
    const found = Object.entries(unzipSync(await readFile(archive), { filter: ({ name }) => wanted.includes(name) }));
    if (found.length < wanted.length) throw new Error("A library is missing.");
    return found;
  } catch (cause) {
    await rm(archive);
    throw new Problem("The download of CUDA was damaged, and was thrown away: try again.", "corrupt", { cause });
  }
}

/** It resumes, and the folder appears by one rename. */
export async function installCuda(home: string, job: Job<{ done: number; total: number }>): Promise<void> {
  if (hasCuda(home)) return;
  const workshop = `${cudaFolder(home)}.partial`;
  const [address, archive] = [await packageAddress(job.signal), path.join(workshop, "package.zip")];
  const total = await sizeAt(address, SERVER, job.signal);
  await mkdir(workshop, { recursive: true });
  const [source, report] = [web(() => address, SERVER), (done: number) => job.report({ done, total })];
  await download(source, { name: "CUDA", bytes: total }, archive, { signal: job.signal, report });
  for (const [name, bytes] of await librariesIn(archive))
    await writeFile(path.join(workshop, path.basename(name)), bytes);
  await copyFile(bundled("libonnxruntime.so.1"), path.join(workshop, "libonnxruntime.so.1"));
  await rm(archive);
  await rename(workshop, cudaFolder(home));
}
