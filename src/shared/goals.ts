import { z } from "zod";

const MOST = { goals: 2000, characters: 1000 };

/** Goals as the engine takes them. */
export const AskedGoals = z
  .array(
    z.object({
      id: z.string(),
      text: z.string().max(MOST.characters, "A goal is one sentence of up to 1,000 characters: shorten or split it."),
      /** With one, the goal can be met only in that scene. */
      sceneId: z.string().nullable().default(null),
      /** The writer says that nothing written so far meets it. */
      isMarkedUnmet: z.boolean().optional(),
      /** The writer's Yes or No to "Met here?", by the passage's text. */
      answers: z.array(z.object({ passage: z.string(), met: z.boolean() })).optional(),
    }),
  )
  .max(MOST.goals, "A story can have up to 2,000 goals: remove some.");

export type AskedGoal = z.output<typeof AskedGoals>[number];
