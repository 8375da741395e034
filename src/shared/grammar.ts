import { z } from "zod";

/** How a project's grammar is checked. */
export const GrammarSettings = z.object({
  isOn: z.boolean().default(true),
  /** What is in quotation marks is checked too. */
  inSpeech: z.boolean().default(false),
  /** The rules that the writer has turned on or off, by name. */
  rules: z.record(z.string(), z.boolean()).default({}),
  /** The slips that the writer has let stand, each as its rule and the words around it. */
  ignored: z.array(z.string()).default([]),
});
export type GrammarSettings = z.output<typeof GrammarSettings>;
