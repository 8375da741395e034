import type { Book } from "../../shared/book";
import type { bookCalls } from "../../shared/calls/book";
import type { projectCalls } from "../../shared/calls/projects";
import type { storyCalls } from "../../shared/calls/story";
import type { Handlers, Job } from "../../shared/rpc";

export function bookHandlers(
  projects: Handlers<typeof projectCalls>,
  engine: Handlers<typeof storyCalls>,
): Handlers<typeof bookCalls> {
  async function withBook<Input extends { folder: string }>(input: Input, job: Job): Promise<Input & Book> {
    const book = await projects["projects.book"]({ folder: input.folder }, job);
    job.signal.throwIfAborted();
    return { ...input, ...book };
  }
  return {
    "book.goals": async (input, job) => engine["story.goals"](await withBook(input, job), job),
    "book.graph": async (input, job) => engine["story.graph"](await withBook(input, job), job),
    "book.follow": async (input, job) => engine["story.follow"](await withBook(input, job), job),
    "book.bible": async (input, job) => engine["story.bible"](await withBook(input, job), job),
    "book.pages": async (input, job) => engine["story.pages"](await withBook(input, job), job),
    "book.mentions": async (input, job) => engine["story.mentions"](await withBook(input, job), job),
    "book.check": async (input, job) => engine["story.check"](await withBook(input, job), job),
  };
}
