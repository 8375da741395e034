import type { Book, BookScene, TitledScene } from "../../shared/book";
import type { bookCalls, OfProject } from "../../shared/calls/book";
import type { endingCalls } from "../../shared/calls/endings";
import type { projectCalls } from "../../shared/calls/projects";
import type { storyCalls } from "../../shared/calls/story";
import type { Handlers, Job } from "../../shared/rpc";
import { versionOf } from "../../shared/summaries";

function withOpen(scenes: TitledScene[], open: BookScene, upToOpen: boolean): TitledScene[] {
  const place = scenes.findIndex(({ id }) => id === open.id);
  const { chapter = "", title = "" } = scenes[place] ?? {};
  const own = { ...open, chapter, title };
  return place < 0 ? [own] : [...scenes.slice(0, place), own, ...(upToOpen ? [] : scenes.slice(place + 1))];
}

export function bookHandlers(
  projects: Handlers<typeof projectCalls>,
  engine: Handlers<typeof storyCalls & typeof endingCalls>,
): Handlers<typeof bookCalls> {
  async function withBook<Input extends OfProject>(input: Input, job: Job, upToOpen = false): Promise<Input & Book> {
    const { folder, open } = input;
    const book = await projects["projects.book"]({ folder }, job);
    job.signal.throwIfAborted();
    return { ...input, ...book, ...(open && { open: undefined, scenes: withOpen(book.scenes, open, upToOpen) }) };
  }
  return {
    "book.goals": async (input, job) => engine["story.goals"](await withBook(input, job), job),
    "book.graph": async (input, job) => engine["story.graph"](await withBook(input, job), job),
    "book.follow": async (input, job) => engine["story.follow"](await withBook(input, job), job),
    "book.quotations": async (input, job) => engine["story.quotations"](await withBook(input, job), job),
    "book.bible": async (input, job) => engine["story.bible"](await withBook(input, job), job),
    "book.pages": async (input, job) => engine["story.pages"](await withBook(input, job), job),
    "book.sheets": async (input, job) => engine["story.sheets"](await withBook(input, job), job),
    "book.review": async (input, job) => engine["story.review"](await withBook(input, job), job),
    "book.between": async (input, job) => engine["story.between"](await withBook(input, job), job),
    "book.mentions": async (input, job) => engine["story.mentions"](await withBook(input, job), job),
    "book.timeline": async (input, job) => engine["story.timeline"](await withBook(input, job), job),
    "book.bearing": async (input, job) => engine["story.bearing"](await withBook(input, job), job),
    "book.check": async (input, job) => engine["story.check"](await withBook(input, job), job),
    "book.index": async (input, job) => engine["story.index"](await withBook(input, job), job),
    "book.summary": async (input, job) => engine["story.summary"](await withBook(input, job), job),
    "book.versions": async (input, job) =>
      Object.fromEntries((await withBook(input, job)).scenes.map(({ id, text }) => [id, versionOf(text)])),
    "book.marked": async (input, job) => engine["story.marked"](await withBook(input, job), job),
    "book.threads": async (input, job) => engine["story.threads"](await withBook(input, job), job),
    "book.speakers": async (input, job) => engine["story.speakers"](await withBook(input, job), job),
    "book.lines": async (input, job) => engine["story.lines"](await withBook(input, job), job),
    "book.voices": async (input, job) => engine["story.voices"](await withBook(input, job), job),
    "book.pace": async (input, job) => engine["story.pace"](await withBook(input, job), job),
    "book.ask": async (input, job) => engine["story.ask"](await withBook(input, job, true), job),
    "book.prime": async (input, job) => engine["story.prime"](await withBook(input, job, true), job),
    "book.suggest": async (input, job) => engine["story.suggest"](await withBook(input, job, true), job),
    "book.draft": async (input, job) => engine["story.draft"](await withBook(input, job, true), job),
    "book.rewrite": async (input, job) => engine["story.rewrite"](await withBook(input, job, true), job),
    "book.ideas": async (input, job) => engine["story.ideas"](await withBook(input, job, true), job),
    "book.tree": async (input, job) => engine["endings.tree"](await withBook(input, job, true), job),
    "book.resolutions": async (input, job) => engine["endings.resolve"](await withBook(input, job), job),
    "book.endings": async (input, job) => engine["endings.propose"](await withBook(input, job, true), job),
  };
}
