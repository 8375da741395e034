/** Installs the deb that `npm run dist` built, and has `first-use.ts` try it with no network. It needs root. */
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { version } from "../../package.json";
import { ModelStore } from "../../src/main/engine/runtime";
import { homeFolder } from "../../src/main/services/folders";
import { ROOT } from "../e2e/programs";
import { SHIPPED } from "../models";

const loudly = (program, ...args) => execFileSync(program, args, { stdio: "inherit" });

export async function run() {
  const home = mkdtempSync(path.join(os.tmpdir(), "throughline-user-"));
  const store = new ModelStore(path.join(homeFolder(), "models"), SHIPPED);
  for (const model of store.wanted()) {
    await store.install(model, undefined, { signal: new AbortController().signal, report() {} });
    for (const { name } of model.files)
      cpSync(path.join(store.folderOf(model), name), path.join(home, "Downloads", model.id, name));
  }
  loudly("chown", "-R", "nobody:", home);
  const deb = path.join(ROOT, "dist", `throughline-${version}-linux-x64.deb`);
  loudly("apt-get", "install", "-qqy", "--no-install-recommends", deb, "xdotool", "xvfb", "openbox", "iproute2");
  try {
    const script = [process.execPath, "--import", "tsx", path.join(__dirname, "first-use.ts"), home];
    loudly("env", "-u", "DISPLAY", "unshare", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh", ...script);
  } finally {
    loudly("dpkg", "--purge", "throughline");
    rmSync(home, { recursive: true });
  }
}
