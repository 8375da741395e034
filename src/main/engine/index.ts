import type { EngineCalls } from "../../shared/calls/engine";
import { queue } from "../../shared/queue";
import type { Handlers } from "../../shared/rpc";
import { bible, mentions, pages } from "./answers/bible";
import { readBook } from "./answers/book";
import { briefing } from "./answers/briefing";
import { check } from "./answers/continuity";
import { discourseTree, endings } from "./answers/endings";
import { goalStates } from "./answers/goals";
import { storyGraph } from "./answers/graph";
import { providerHandlers } from "./answers/providers";
import { reading } from "./answers/reading";
import { ideas } from "./answers/ideas";
import { draft, priming, rewriting, suggestions } from "./answers/writing";
import { dumpIn, installConceptNet } from "./commonsense";
import { Parts } from "./parts";
import { sizeOf } from "./runtime";
import { modelsAt } from "./writer";

/** Everything that the engine can do, in this process. */
export function createEngine(home: string, shipped: string): Handlers<EngineCalls> {
  const parts = new Parts(home, shipped);
  const { store } = parts;
  // The writer's calls share one cache, and two installs of a model would share one folder.
  const [writing, storing, importing] = [queue(), queue(), queue()];

  return {
    ...providerHandlers(parts, home),

    "story.read": (input, job) => reading(parts, input, job),
    "story.goals": (input, job) => goalStates(parts, input, job),
    "story.graph": (input, job) => storyGraph(parts, input, job),
    "story.follow": async (input, job) => void (await readBook(parts, input, job)),
    "story.bible": (input, job) => bible(parts, input, job),
    "story.pages": (input, job) => pages(parts, input, job),
    "story.mentions": (input, job) => mentions(parts, input, job),
    "story.check": (input, job) => check(parts, input, job),
    "story.briefing": (input, job) => briefing(parts, input, job),
    "story.prime": (input, job) => writing(() => priming(parts, input, job)),
    "story.suggest": (input, job) => writing(() => suggestions(parts, input, job)),
    "story.draft": (input, job) => writing(() => draft(parts, input, job)),
    "story.rewrite": (input, job) => writing(() => rewriting(parts, input, job)),
    "story.ideas": (input, job) => writing(() => ideas(parts, input, job)),

    "endings.tree": (input, job) => discourseTree(parts, input, job),
    "endings.propose": (input, job) => writing(() => endings(parts, input, job)),

    "knowledge.related": async ({ word }) => (await parts.mirror()).related(word),
    "knowledge.thesaurus": async ({ word }) => (await parts.mirror()).thesaurus(word),
    "knowledge.import": ({ file }, job) => importing(async () => (await parts.mirror()).import(file, job)),
    "knowledge.install": (_, job) =>
      importing(async () => installConceptNet(await parts.mirror(), parts.knowledge, job)),
    "knowledge.state": async () => {
      const { address, file } = dumpIn(parts.knowledge);
      return { sources: await (await parts.mirror()).sources(), dump: { address, fetchedBytes: sizeOf(file) } };
    },

    "models.list": () => store.list(),
    "models.add": (source, { signal }) => storing(async () => ({ id: (await store.add(source, signal)).id })),
    "models.served": ({ address }, { signal }) => modelsAt(address, signal),
    "models.install": ({ ids, folder }, job) =>
      storing(async () => {
        for (const model of ids?.map((id) => store.model(id)) ?? store.wanted(folder))
          await store.install(model, folder, job);
      }),
    "models.verify": ({ ids }, job) =>
      storing(async () => {
        const results = [];
        for (const model of ids?.map((id) => store.model(id)) ??
          store.catalogue.filter((one) => store.isInstalled(one))) {
          results.push({ id: model.id, whole: await store.verify(model, job) });
        }
        return results;
      }),
    "models.remove": ({ id }) => storing(() => store.remove(store.model(id))),
    "models.report": () =>
      writing(async () => {
        await parts.reader();
        const loaded = parts.installedWriter() && (await parts.writer());
        const writer = loaded && { id: loaded.model.id, ...parts.ledger.placementOf(loaded.model.id) };
        return { writer: writer ?? null, knowledge: await (await parts.mirror()).sources() };
      }),
  };
}
