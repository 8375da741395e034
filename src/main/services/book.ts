import type { bookCalls } from "../../shared/calls/book";
import type { projectCalls } from "../../shared/calls/projects";
import type { storyCalls } from "../../shared/calls/story";
import type { Handlers } from "../../shared/rpc";

export function bookHandlers(
  projects: Handlers<typeof projectCalls>,
  engine: Handlers<typeof storyCalls>,
): Handlers<typeof bookCalls> {
  return {
    "book.goals": async ({ folder, ...rest }, job) =>
      engine["story.goals"]({ scenes: await projects["projects.texts"]({ folder }, job), ...rest }, job),
    "book.graph": async ({ folder, ...rest }, job) =>
      engine["story.graph"]({ scenes: await projects["projects.texts"]({ folder }, job), ...rest }, job),
  };
}
