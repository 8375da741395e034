import type { EngineCalls } from "../../shared/calls/engine";
import { queue } from "../../shared/queue";
import type { Handlers } from "../../shared/rpc";
import { answer, findings, indexBook } from "./handlers/ask";
import { isLargeWriter } from "./handlers/author";
import { bible, mentions, pages } from "./handlers/bible";
import { followBook, unreadScenes } from "./handlers/book";
import { between, review } from "./handlers/cast";
import { bearing, check } from "./handlers/continuity";
import { discourseTree, endings } from "./handlers/endings";
import { goalStates } from "./handlers/goals";
import { storyGraph } from "./handlers/graph";
import { providerHandlers } from "./handlers/providers";
import { quotations } from "./handlers/quotations";
import { reading } from "./handlers/reading";
import { resolutions } from "./handlers/resolutions";
import { sheets } from "./handlers/sheets";
import { timeline } from "./handlers/timeline";
import { ideas } from "./handlers/ideas";
import { summary } from "./handlers/summaries";
import { markedWords, proposedScenes } from "./handlers/threads";
import { pace, speakers, spokenLines, voices } from "./handlers/voices";
import { draft, priming, rewriting, suggestions } from "./handlers/writing";
import { WritingQueue } from "./handlers/writing-queue";
import { dumpIn, installConceptNet } from "./commonsense";
import { waiting } from "./models";
import { Resources } from "./resources";
import { sizeOf } from "./runtime";
import { modelsAt } from "./writer";

/**
 * Everything that the engine can do, in this process.
 * @param program The bundle that it runs from, by which it knows what it stored in an earlier run.
 */
export function createEngine(home: string, shipped: string, program?: string): Handlers<EngineCalls> {
  const resources = new Resources(home, shipped, program);
  const { store } = resources;
  const writingQueue = new WritingQueue();
  const writing = writingQueue.next;
  // Two installs of a model would share one folder.
  const [storing, importing] = [queue(), queue()];

  return {
    ...providerHandlers(resources, home),

    "story.read": (input, job) => reading(resources, input, job),
    "story.goals": (input, job) => goalStates(resources, input, job),
    "story.graph": (input, job) => storyGraph(resources, input, job),
    "story.follow": (input, job) => followBook(resources, input, job),
    "story.unread": (input) => unreadScenes(resources, input),
    "story.quotations": (input, job) => quotations(resources, input, job),
    "story.bible": (input, job) => bible(resources, input, job),
    "story.pages": (input, job) => pages(resources, input, job),
    "story.sheets": (input, job) => sheets(resources, input, job),
    "story.review": (input, job) => review(resources, input, job),
    "story.between": (input, job) => between(resources, input, job),
    "story.mentions": (input, job) => mentions(resources, input, job),
    "story.timeline": (input, job) => timeline(resources, input, job),
    "story.check": (input, job) => check(resources, input, job),
    "story.bearing": (input, job) => bearing(resources, input, job),
    "story.index": (input, job) => indexBook(resources, input, job),
    "story.ask": (input, job) => findings(resources, input, job),
    "story.answer": (input, job) => writing(() => answer(resources, input, job)),
    "story.hasLargeWriter": (choice) => isLargeWriter(resources, choice),
    "story.summary": (input, job) => summary(resources, writingQueue, input, job),
    "story.marked": (input) => markedWords(input),
    "story.threads": (input, job) => proposedScenes(resources, input, job),
    "story.speakers": (input, job) => speakers(resources, input, job),
    "story.lines": (input, job) => spokenLines(resources, input, job),
    "story.voices": (input, job) => voices(resources, input, job),
    "story.pace": (input, job) => pace(resources, input, job),
    "story.prime": (input, job) => writing(() => priming(resources, input, job)),
    "story.suggest": (input, job) => writing(() => suggestions(resources, input, job)),
    "story.draft": (input, job) => writing(() => draft(resources, input, job)),
    "story.rewrite": (input, job) => writing(() => rewriting(resources, input, job)),
    "story.ideas": (input, job) => writing(() => ideas(resources, input, job)),

    "endings.tree": (input, job) => discourseTree(resources, input, job),
    "endings.resolve": (input, job) => writing(() => resolutions(resources, input, job)),
    "endings.propose": (input, job) => writing(() => endings(resources, input, job)),

    "knowledge.related": async ({ word }) => (await resources.mirror()).related(word),
    "knowledge.thesaurus": async ({ word }) => (await resources.mirror()).thesaurus(word),
    "knowledge.import": ({ file }, job) => importing(async () => (await resources.mirror()).import(file, job)),
    "knowledge.install": (_, job) =>
      importing(async () => installConceptNet(await resources.mirror(), resources.knowledge, job)),
    "knowledge.state": async () => {
      const { address, file } = dumpIn(resources.knowledge);
      return { sources: await (await resources.mirror()).sources(), dump: { address, fetchedBytes: sizeOf(file) } };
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
    "models.trim": ({ id }) => storing(() => store.dropDownload(store.model(id))),
    "models.remove": ({ id }) => storing(() => store.remove(store.model(id))),
    "models.report": (_, { signal }) =>
      writing(async () => {
        await resources.reader();
        const loaded = resources.models.installedWriter() && (await resources.models.writer(waiting(signal)));
        const writer = loaded && { id: loaded.model.id, ...resources.ledger.placementOf(loaded.model.id) };
        return { writer: writer ?? null, knowledge: await (await resources.mirror()).sources() };
      }),
  };
}
