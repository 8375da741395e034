import path from "node:path";
import { createEngine } from "../../../src/main/engine";
import { Mirror } from "../../../src/main/engine/commonsense";
import { Reader } from "../../../src/main/engine/reader";
import { engineCalls } from "../../../src/shared/calls/engine";
import { SHIPPED, TEST_HOME } from "../../models";

export const job = (report = () => {}, signal = new AbortController().signal) => ({ signal, report });

export const loadReader = () => Reader.load(path.join(SHIPPED, "reader"));
export const openMirror = () => Mirror.open(path.join(TEST_HOME, "knowledge"));

/** The real engine, in this process. Scenes and goals may be given as bare texts. */
export function testEngine(home = TEST_HOME) {
  const engine = createEngine(home, SHIPPED);
  const withIds = (items) =>
    items.map((item, index) => ({ id: String(index), ...(item.text ? item : { text: item }) }));
  return (name, scenes, goals = [], rest = {}, asJob = job()) =>
    engine[name](
      engineCalls[name].input.parse({ scenes: withIds([scenes].flat()), goals: withIds(goals), ...rest }),
      asJob,
    );
}
