/** The sealed errors, planted in two novels. Every other finding in those is printed, to be read. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { createEngine } from "../../src/main/engine";
import { readBookFile } from "../../src/main/services/story-file";
import { grouped } from "../../src/shared/lists";
import { unpacked } from "../data";
import { job } from "../main/engine/engine";
import { SHIPPED, testHome } from "../models";
import { sealed, shareOf } from "./sealed-sets";

const lettersOf = (text: string) => text.replace(/\P{L}/gu, "");

async function plantedIn(novel: string, plants) {
  const paragraphs = readFileSync(path.join(unpacked("novels"), `${novel}.md`), "utf8")
    .split(/\n\s*\n/)
    .filter((paragraph) => paragraph.trim());
  for (const { after, text } of plants) paragraphs[after] += `\n\n${text}`;
  const folder = mkdtempSync(path.join(os.tmpdir(), "planted-"));
  writeFileSync(path.join(folder, "novel.md"), paragraphs.join("\n\n"));
  return readBookFile(path.join(folder, "novel.md")).finally(() => rmSync(folder, { recursive: true }));
}

export async function run() {
  const engine = createEngine(await testHome(), SHIPPED);
  for (const plants of grouped(sealed("plants"), ({ novel }) => novel)) {
    const { scenes } = await plantedIn(plants[0].novel, plants);
    const { findings } = await engine["story.check"]({ scenes }, job());
    const isIn = (plant, { text }) => lettersOf(plant.text).includes(lettersOf(text));
    const rows = plants.map((plant) => {
      const hits = findings.filter(({ later }) => isIn(plant, later));
      return { errs: plant.errs, isFound: hits.some(({ isSure }) => isSure), isListed: hits.length > 0 };
    });
    const [errors, harmless] = [true, false].map((errs) => rows.filter((row) => row.errs === errs));
    const others = findings.filter(
      ({ earlier, later }) => !plants.some((one) => isIn(one, earlier) || isIn(one, later)),
    );
    const sure = others.filter(({ isSure }) => isSure);
    console.log(
      `${plants[0].novel}: caught ${shareOf(errors, "isFound")} (${shareOf(errors, "isListed")} with doubts),`,
      `false alarms ${shareOf(harmless, "isFound")}; elsewhere ${sure.length} findings and ${others.length - sure.length} doubts`,
    );
    for (const { message, earlier, later } of sure) console.log(`  ${message}\n    ${earlier.text}\n    ${later.text}`);
  }
}
