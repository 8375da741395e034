import path from "node:path";
import { readGoal, unstarted } from "../../../../src/main/engine/goals";
import { begin, DEFAULTS, guided, loadScripts, search } from "../../../../src/main/engine/writer";
import { SHIPPED } from "../../../models";
import { job, loadReader, openMirror } from "../engine";

export const [reader, mirror] = [await loadReader(), await openMirror()];
const scripts = await loadScripts(path.join(SHIPPED, "writer", "scripts.json"));

/** The real reader and matcher, choosing among the same few sentences at every step, all equally fluent. */
export async function offering(sentences, opening, goals, brief = {}) {
  const asked = [];
  const proposer = {
    async propose(requests) {
      asked.push(...requests);
      return requests.map((request, index) =>
        typeof sentences === "function" ? sentences(request) : sentences[index % sentences.length],
      );
    },
    likelihood: async (pairs) => pairs.map(() => ({ total: -1, tokens: 1 })),
  };
  const progress = await Promise.all(goals.map(async (text) => unstarted(await readGoal(reader, text, text))));
  const { setting, line } = await begin(
    { reader, matcher: { mirror, aliases: new Map() }, proposer, scripts, sources: { mirror } },
    { scenes: [await reader.read(opening)], progress, ordered: true, seed: 1, ...brief },
    job().signal,
  );
  const draft = ({ words, ...options } = {}) =>
    search(setting, line, { ...DEFAULTS, plan: guided(line, words), limit: 4, ...options }, () => {});
  return { setting, line, asked, draft };
}

export const textsOf = ({ written }) => written.map(({ text }) => text);
