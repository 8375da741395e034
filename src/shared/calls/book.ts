import { z } from "zod";
import { SceneCorrections } from "../bible";
import { call, type ProgressOf, type ResultOf } from "../rpc";
import { endingCalls } from "./endings";
import { InProject } from "./projects";
import { storyCalls } from "./story";

const calls = { ...storyCalls, ...endingCalls };

type Name = Exclude<keyof typeof calls, "story.read">;
type Shape<Of extends Name> = (typeof calls)[Of]["input"]["shape"];

const OfProject = InProject.extend({
  /** A scene as it is in the page, to stand in for the saved one. One that is no part of the book is read alone. */
  open: SceneCorrections.extend({ id: z.string(), text: z.string() }).optional(),
});
export type OfProject = z.output<typeof OfProject>;

/** A `story` call that names a project in place of what the project holds. */
function overProject<Of extends Name>(name: Of) {
  const own = Object.entries(calls[name].input.shape).filter(
    ([key]) => !/^(scenes|bible|setAside|note|avoid)$/.test(key),
  );
  const shape = Object.fromEntries(own) as Omit<Shape<Of>, "scenes" | "bible" | "setAside" | "note" | "avoid">;
  const input = z.object({ ...shape, ...OfProject.shape });
  return call(input).returns<ResultOf<(typeof calls)[Of]>, ProgressOf<(typeof calls)[Of]>>();
}

/** The `story` calls over a project as it is saved, so that a whole book never has to pass through the page. */
export const bookCalls = {
  "book.goals": overProject("story.goals"),
  "book.graph": overProject("story.graph"),
  "book.follow": overProject("story.follow"),
  "book.bible": overProject("story.bible"),
  "book.quotations": overProject("story.quotations"),
  "book.pages": overProject("story.pages"),
  "book.sheets": overProject("story.sheets"),
  "book.review": overProject("story.review"),
  "book.between": overProject("story.between"),
  "book.mentions": overProject("story.mentions"),
  "book.timeline": overProject("story.timeline"),
  "book.bearing": overProject("story.bearing"),
  "book.check": overProject("story.check"),
  "book.index": overProject("story.index"),
  "book.summary": overProject("story.summary"),
  /** The version of each scene's text, by its id, to compare with a summary's. */
  "book.versions": call(InProject).returns<Record<string, string>>(),
  "book.marked": overProject("story.marked"),
  "book.threads": overProject("story.threads"),
  "book.speakers": overProject("story.speakers"),
  "book.lines": overProject("story.lines"),
  "book.voices": overProject("story.voices"),
  "book.pace": overProject("story.pace"),
  /** These go on from `open`, and are told nothing of what follows it. */
  "book.ask": overProject("story.ask"),
  "book.prime": overProject("story.prime"),
  "book.suggest": overProject("story.suggest"),
  "book.draft": overProject("story.draft"),
  "book.rewrite": overProject("story.rewrite"),
  "book.ideas": overProject("story.ideas"),
  "book.tree": overProject("endings.tree"),
  "book.endings": overProject("endings.propose"),
  "book.resolutions": overProject("endings.resolve"),
};
