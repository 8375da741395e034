/** Packs the Linux build with `dpkg-deb`. electron-builder's own deb target would need Ruby's fpm. */
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";

const { name, productName, version, description } = JSON.parse(readFileSync("package.json", "utf8"));
const HOME = `/opt/${productName}`;

/** The newest glibc that any of the app's own libraries names. It depends on where SQLite was compiled. */
function glibcNeededIn(folder) {
  const libraries = readdirSync(folder, { recursive: true }).filter((file) => /\.(node|so[.\d]*)$/.test(file));
  return libraries
    .flatMap((file) => readFileSync(path.join(folder, file), "latin1").match(/(?<=GLIBC_)2\.\d+/g) ?? [])
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
    .at(-1);
}

const control = (glibc) => `Package: ${name}
Version: ${version}
Architecture: amd64
Section: editors
Priority: optional
Maintainer: The ${productName} project
Depends: libc6 (>= ${glibc}), libgtk-3-0, libnss3, libgbm1, libxss1, libasound2t64 | libasound2
Description: ${description}
`;

const LAUNCHER = `[Desktop Entry]
Type=Application
Name=${productName}
Comment=${description}
Exec=${HOME}/${name}
Icon=${name}
Categories=Office;WordProcessor;
StartupWMClass=${productName}
`;

export default function deb({ outDir, platformToTargets }) {
  if (![...platformToTargets.keys()].some((platform) => platform.name === "linux")) return [];
  const [root, file] = [path.join(outDir, "deb"), path.join(outDir, `${name}-${version}-linux-x64.deb`)];
  function placed(target) {
    mkdirSync(path.dirname(path.join(root, target)), { recursive: true });
    return path.join(root, target);
  }
  rmSync(root, { recursive: true, force: true });
  cpSync(path.join(outDir, "linux-unpacked"), placed(HOME), { recursive: true });
  cpSync("src/renderer/icon.svg", placed(`usr/share/icons/hicolor/scalable/apps/${name}.svg`));
  cpSync("LICENSE", placed(`usr/share/doc/${name}/copyright`));
  // "throughline" itself is the command line's name.
  symlinkSync(`${HOME}/${name}`, placed(`usr/bin/${name}-desktop`));
  writeFileSync(placed(`usr/share/applications/${name}.desktop`), LAUNCHER);
  writeFileSync(placed("DEBIAN/control"), control(glibcNeededIn(placed(HOME))));
  execFileSync("chmod", ["-R", "u=rwX,go=rX", root]);
  // Chromium's sandbox needs this where user namespaces are restricted, as on Ubuntu.
  chmodSync(placed(`${HOME}/chrome-sandbox`), 0o4755);
  execFileSync("dpkg-deb", ["--root-owner-group", "-z1", "--build", root, file]);
  rmSync(root, { recursive: true });
  return [file];
}
