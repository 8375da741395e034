import { z } from "zod";
import { call } from "../rpc";
import type { GoalState, StoryGraph } from "../story";
import { InProject } from "./projects";
import { storyCalls } from "./story";

const OfBook = InProject.extend({ goals: storyCalls["story.goals"].input.shape.goals });

/** The `story` calls over a project's saved text, so that a whole book never has to pass through the page. */
export const bookCalls = {
  "book.goals": call(OfBook).returns<GoalState[]>(),
  "book.graph": call(OfBook.extend({ centre: z.string().optional() })).returns<StoryGraph>(),
};
