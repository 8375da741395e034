/** The pages that follow the story when the writer asks for them. */
import { type ExportChoices, type ExportPlan, Extra } from "../../../shared/exchange";
import type { Section } from "../../../shared/manuscript";
import {
  bookScenes,
  type Comment,
  flatten,
  type Goal,
  type ItemContent,
  type ProjectContent,
} from "../../../shared/project";
import { type Block, plainText, type Prose } from "../../../shared/prose";
import { textOfRuns } from "../../../shared/runs";
import { withoutMarks } from "../runs";

const line = (text: string, bold = false): Block => ({ kind: "paragraph", runs: [bold ? { text, bold } : { text }] });

/** Nothing, when there is nothing to put under the name. */
const under = (name: string, prose: Prose): Prose =>
  prose.length > 0 ? [line(name || "Untitled", true), ...prose] : [];

function page(title: string, prose: Prose): Section[] {
  const unanchored = prose.map((block) => ({ ...block, runs: withoutMarks(block.runs, "comments") }));
  return prose.length > 0 ? [{ kind: "note", title, scenes: [{ prose: unanchored }] }] : [];
}

export function disclosureOf(
  { words, generatedWords }: Pick<ExportPlan, "words" | "generatedWords">,
  choices: ExportChoices,
): Section[] {
  const percent = (100 * generatedWords) / words;
  const share = percent < 1 ? "under 1%" : percent > 99 && percent < 100 ? "over 99%" : `${Math.round(percent)}%`;
  const [some, all] = [generatedWords, words].map((count) => count.toLocaleString("en"));
  const marks = {
    docx: "shaded",
    pdf: "in blue",
    txt: "between ⟦ and ⟧",
    md: "highlighted",
    html: "underlined with dots",
    epub: "underlined with dots",
  };
  const sentences = [
    choices.disclose &&
      (generatedWords > 0
        ? `A language model in Throughline wrote ${some} of these ${all} words (${share}).`
        : "Throughline’s records show none of these words as written by a language model."),
    choices.markGenerated && generatedWords > 0 && `Passages that a language model wrote are ${marks[choices.format]}.`,
  ].filter(Boolean);
  return page("About this text", sentences.length > 0 ? [line(sentences.join(" "))] : []);
}

function commentsOn({ prose, comments }: ItemContent, inMargin: Set<Comment>): Prose {
  const runs = prose.flatMap(({ runs }) => runs.filter((run) => run.comments));
  return comments
    .filter((comment) => !inMargin.has(comment))
    .flatMap(({ id, author, text }): Prose => {
      const words = textOfRuns(runs.filter((run) => run.comments?.includes(id)));
      const quoted: Prose = words.trim() ? [{ kind: "quote", runs: [{ text: words }] }] : [];
      return [...quoted, line(author ? `${author}: ${text}` : text)];
    });
}

/** A note stays at home if it is left out, or is in a chapter or a part that stays at home. */
function notesIn(items: ItemContent[], sent: Set<string>): ItemContent[] {
  return items.flatMap((item) => {
    if (item.leftOut) return [];
    if (item.kind === "note") return [item];
    const written = bookScenes(item.children).filter(({ prose }) => plainText(prose).trim());
    return written.length > 0 && !written.some(({ id }) => sent.has(id)) ? [] : notesIn(item.children, sent);
  });
}

/** @param scenes Those that go out. Another's comments, goals and drafts stay at home with it. */
export function extrasOf(
  project: ProjectContent,
  scenes: (ItemContent & { place: string })[],
  extras: Extra[],
  inMargin: Set<Comment>,
): Map<Extra, Section[]> {
  const texts = (items: ItemContent[]) => items.flatMap(({ title, prose }) => under(title, prose));
  const goals = (list: Goal[]) => list.map(({ text }) => line(text));
  const sent = new Set(scenes.map(({ id }) => id));
  const notes = notesIn([...project.manuscript, ...project.notes], sent);
  const pages: Record<Extra, () => Section[]> = {
    notes: () => page("Notes", texts(notes)),
    comments: () =>
      page(
        "Comments",
        scenes.flatMap((scene) => under(scene.place, commentsOn(scene, inMargin))),
      ),
    goals: () =>
      page("Goals", [
        ...under("The whole story", goals(project.goals)),
        ...scenes.flatMap((scene) => under(scene.place, goals(scene.goals))),
      ]),
    drafts: () =>
      page(
        "Other drafts",
        scenes.flatMap(({ place, drafts }) =>
          drafts.flatMap(({ name, prose }) => under(`${place}: ${name || "a draft"}`, prose)),
        ),
      ),
    bin: () => page("The bin", texts(flatten(project.bin))),
  };
  return new Map(Extra.options.filter((extra) => extras.includes(extra)).map((extra) => [extra, pages[extra]()]));
}
