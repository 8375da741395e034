/** The sealed passages. Only their score is shown. */
import { createEngine } from "../../src/main/engine";
import { job } from "../main/engine/engine";
import { SHIPPED, testHome } from "../models";
import { sealed, shareOf } from "./sealed-sets";

export async function run() {
  const engine = createEngine(await testHome(), SHIPPED);
  const rows = [];
  for (const { kind, text, later } of sealed("continuity")) {
    const { findings } = await engine["story.check"]({ scenes: [{ id: "passage", text }] }, job());
    const start = later ? text.indexOf(later) : 0;
    const hits = findings.filter(
      (one) => !later || (start <= one.later.start && one.later.start < start + later.length),
    );
    rows.push({ kind, errs: later !== null, isFound: hits.some(({ isSure }) => isSure), isListed: hits.length > 0 });
  }
  for (const kind of [...new Set(rows.map((row) => row.kind)), "all"]) {
    const [errors, harmless] = [true, false].map((errs) =>
      rows.filter((row) => row.errs === errs && (kind === "all" || row.kind === kind)),
    );
    console.log(
      `${kind.padEnd(12)} caught ${shareOf(errors, "isFound")} (${shareOf(errors, "isListed")} with doubts),`,
      `false alarms ${shareOf(harmless, "isFound")} (${shareOf(harmless, "isListed")} with doubts)`,
    );
  }
}
