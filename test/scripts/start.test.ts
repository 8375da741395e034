import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";

/** Stands in for npm: it says what it was asked, and leaves what an install or a build would. */
const NPM = `#!/bin/sh
echo "npm $*"
if [ "$1" = install ]; then
  mkdir -p node_modules/bee && cp package-lock.json node_modules/.package-lock.json
elif [ "$2" = rebuild ]; then
  [ -n "$NO_COMPILER" ] || : > index.js
else
  mkdir -p out/main out/preload out/renderer && touch out/preload/index.js out/renderer/index.html out/notices.json
  echo 'console.log("cli", ...process.argv.slice(2))' > out/main/cli.js
fi`;

function freshClone() {
  const root = mkdtempSync(path.join(os.tmpdir(), "throughline clone "));
  onTestFinished(() => rmSync(root, { recursive: true }));
  function write(file: string, text: string, secondsAgo = 60) {
    const [to, time] = [path.join(root, file), Date.now() / 1000 - secondsAgo];
    mkdirSync(path.dirname(to), { recursive: true });
    writeFileSync(to, text, { mode: 0o755 });
    for (const changed of [to, path.dirname(to)]) utimesSync(changed, time, time);
  }
  cpSync(path.resolve(__dirname, "../../scripts"), path.join(root, "scripts"), { recursive: true });
  write("package.json", '{ "engines": { "node": ">=20.19" } }');
  write("package-lock.json", '{ "packages": { "": {}, "node_modules/bee": { "version": "1.0.0" } } }');
  write("src/index.ts", "");
  write("node_modules/sqlite3/package.json", "{}");
  write("node_modules/sqlite3/index.js", "");
  write("bin/npm", NPM);
  function start(env = {}) {
    const PATH = path.join(root, "bin") + path.delimiter + process.env.PATH;
    return spawnSync(process.execPath, ["scripts/start.mjs"], { cwd: root, env: { PATH, ...env }, encoding: "utf8" });
  }
  return { root, write, start };
}

describe.runIf(process.platform === "linux")("npm start", () => {
  it("installs and builds once, and serves the interface where there is no display", () => {
    const { start } = freshClone();
    const first = start();
    expect(first.stderr).toMatch(/npm install[^]*npm run --silent build[^]*There is no display/);
    expect([first.stdout, first.status]).toEqual(["cli serve\n", 0]);
    expect(start().stderr).not.toContain("npm");
  });

  it("builds again after a change, and installs again when a package has gone", () => {
    const { root, write, start } = freshClone();
    start();
    write("src/index.ts", "", -60);
    expect(start().stderr).toMatch(/^Building/);
    rmSync(path.join(root, "node_modules/bee"), { recursive: true });
    expect(start().stderr).toMatch(/^Installing/);
  });

  it("opens Electron, and says why it serves instead when Electron is missing or cannot start", () => {
    const { root, write, start } = freshClone();
    const display = { DISPLAY: ":0" };
    expect(start(display).stderr).toContain("Electron could not be downloaded");
    write("node_modules/electron/index.js", `module.exports = ${JSON.stringify(path.join(root, "bin/electron"))}`);
    write("bin/electron", '#!/bin/sh\necho "electron $*"');
    expect(start(display).stdout).toBe("electron .\n");
    write("bin/electron", "#!/bin/sh\nexit 127");
    expect(start(display)).toMatchObject({
      stdout: "cli serve --open\n",
      stderr: expect.stringContaining("could not start"),
    });
  });

  it("compiles SQLite once if its binary does not load, and says what that needs", () => {
    const { write, start } = freshClone();
    write("node_modules/sqlite3/index.js", 'throw new Error("version GLIBC_2.38 not found")');
    expect(start({ NO_COMPILER: "1" })).toMatchObject({ status: 1, stderr: expect.stringContaining("C++ compiler") });
    expect(start()).toMatchObject({ status: 0, stderr: expect.stringContaining("npm run rebuild") });
    expect(start().stderr).not.toContain("npm");
  });

  it("stops with a sentence when the install fails or Node is too old", () => {
    const { write, start } = freshClone();
    write("bin/npm", "#!/bin/sh\nexit 1");
    expect(start()).toMatchObject({ status: 1, stderr: expect.stringContaining("The install failed") });
    write("package.json", '{ "engines": { "node": ">=120.1" } }');
    expect(start()).toMatchObject({ status: 1, stderr: expect.stringContaining("needs Node 120.1") });
  });
});
