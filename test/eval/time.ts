/** Errors of time in short passages: those that the checks were built on, and a sealed set. */
import { readFileSync } from "node:fs";
import path from "node:path";
import { readBook } from "../../src/main/engine/handlers/book";
import { Resources } from "../../src/main/engine/resources";
import { timeErrorsIn } from "../../src/main/engine/time";
import { job } from "../main/engine/engine";
import { SHIPPED, TEST_HOME } from "../models";

const linesOf = (file) => readFileSync(path.join(__dirname, file), "utf8").split("\n").filter(Boolean);

/** `later` is the erring sentence, or the wrong words in it. */
function ownCases() {
  const CHOICE = /\{(.*)\|(.*)\}/;
  return linesOf("time.txt")
    .filter((line) => /^[^#].* /.test(line))
    .map((line) => line.replaceAll(" ¶ ", "\n\n"))
    .flatMap((line) => {
      const wrong = CHOICE.exec(line)?.[1];
      const sound = { text: line.replace(CHOICE, "$2"), later: null };
      return wrong ? [{ text: line.replace(CHOICE, "$1"), later: wrong }, sound] : [sound];
    });
}

async function score(resources, cases, onMistake = () => {}) {
  const [caught, alarms] = [[], []];
  for (const { text, later } of cases) {
    const scenes = text.split(" § ").map((text, place) => ({ id: String(place), text }));
    const errors = timeErrorsIn(await readBook(resources, { scenes }, job()));
    const isIt = ({ later: { sentence } }) => !later || sentence.text.includes(later) || later.includes(sentence.text);
    const found = { isSure: errors.some((one) => one.isSure && isIt(one)), isRaised: errors.some(isIt) };
    (later ? caught : alarms).push(found);
    if (found.isSure !== Boolean(later)) onMistake(text, later, errors);
  }
  const share = (all, key) => `${all.filter((one) => one[key]).length} of ${all.length}`;
  return (
    `caught ${share(caught, "isSure")}, false alarms ${share(alarms, "isSure")}; ` +
    `with doubts ${share(caught, "isRaised")}, and ${share(alarms, "isRaised")}`
  );
}

export async function run() {
  const resources = new Resources(TEST_HOME, SHIPPED);
  const own = await score(resources, ownCases(), (text, later, errors) => {
    console.log(`  ${later ? "missed" : "false alarm"}: ${text.replaceAll("\n\n", " ¶ ")}`);
    for (const { message, isSure } of errors) console.log(`    ${isSure ? "sure" : "doubt"}: ${message}`);
  });
  console.log(`Passages that the checks were built on: ${own}`);
  const sealed = linesOf("sealed/time.jsonl").map((line) => JSON.parse(line));
  console.log(`Sealed passages: ${await score(resources, sealed)}`);
}
