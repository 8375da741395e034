/** From a project and the writer's choices to the manuscript that goes out. */
import { inRoman, inWords, withoutNumber } from "../../../shared/chapter-names";
import { isUnnumbered } from "../../../shared/chapters";
import { type ExportChoices, type ExportPlan, Extra, type Leftover } from "../../../shared/exchange";
import { sum } from "../../../shared/lists";
import type { Manuscript, Section } from "../../../shared/manuscript";
import { bookScenes, type ItemContent, type ProjectContent } from "../../../shared/project";
import type { Prose } from "../../../shared/prose";
import { textOfRuns } from "../../../shared/runs";
import { splitSentences } from "../../../shared/sentences";
import { countWords } from "../../../shared/words";
import type { Sent, SentScene } from "../edited-copy/sent";
import { withoutControls, withoutMarks } from "../runs";
import { anchorsIn, wordsOf } from "./adopt";
import { closedAt } from "./quotation-end";
import { disclosureOf, extrasOf } from "./extras";

const oneLine = (text: string) => text.replace(/[ \p{Cc}\u2028\u2029]+/gu, " ").trim();

function headingOf(title: string, number: number, numbering: ExportChoices["numbering"]): string {
  if (numbering === "as-titled" || isUnnumbered(title)) return title || `Chapter ${number}`;
  const name = withoutNumber(title);
  if (numbering === "none") return name || String(number);
  return `Chapter ${{ digits: String, words: inWords, roman: inRoman }[numbering](number)}${name && `: ${name}`}`;
}

/** The prose up to the end of the sentence that reaches `words`. */
function firstWordsOf(prose: Prose, words: number): Prose {
  const kept: Prose = [];
  for (const block of prose) {
    const text = textOfRuns(block.runs);
    const count = countWords(text);
    if (count < words) kept.push(block);
    else {
      const last = splitSentences(text).find(({ start, end }) => (words -= countWords(text.slice(start, end))) <= 0);
      return [...kept, closedAt(block, last?.end ?? text.length)];
    }
    words -= count;
  }
  return kept;
}

function leftoversIn(text: string, sceneId: string, place: string): Leftover[] {
  return [...text.matchAll(/\b(?:TK)+\b|\[[^[\]]{0,200}\]/g)].map(({ 0: found, index }) => {
    const context = text.slice(Math.max(0, index - 40), index + found.length + 40);
    return { sceneId, place, text: found, context: oneLine(index > 40 ? context.replace(/^\S*/, "…") : context) };
  });
}

/** What to call a scene in a list: "Slack Water · The ferry". */
export const placeOf = (holder: string, title: string) =>
  [holder, title].filter(Boolean).join(" · ") || "Untitled scene";

/** Walks the binder, and keeps the headings and the scenes that were chosen. */
function choose(items: ItemContent[], choices: ExportChoices) {
  const without = new Set(choices.without);
  const sections: Section[] = [];
  const scenes: (ItemContent & { place: string; holder: SentScene["holder"] })[] = [];
  const counts = { part: 0, chapter: 0 };
  let wanted = choices.firstWords ?? Infinity;

  function walk(items: ItemContent[], parent: SentScene["holder"], holder?: Section) {
    for (const item of items) {
      if (item.leftOut || item.kind === "note" || wanted <= 0) continue;
      if (item.kind === "scene") {
        const written = item.prose.filter(({ kind, runs }) => kind === "break" || textOfRuns(runs).trim());
        if (without.has(item.id) || written.length === 0) continue;
        const prose = wanted === Infinity ? written : firstWordsOf(written, wanted);
        if (wanted < Infinity) wanted -= wordsOf(prose);
        if (!holder || holder !== sections.at(-1)) sections.push((holder = { kind: "chapter", title: "", scenes: [] }));
        holder.scenes.push({ prose });
        scenes.push({ ...item, prose, place: placeOf(holder.title, item.title), holder: parent });
        continue;
      }
      // Chapters keep the numbers that they have in the whole book.
      const name = oneLine(item.title);
      const number = isUnnumbered(name) ? 0 : ++counts[item.kind];
      const title = item.kind === "part" ? name || `Part ${number}` : headingOf(name, number, choices.numbering);
      const section: Section = { kind: item.kind, title, scenes: [] };
      const own = bookScenes(item.children);
      if (own.length > 0 ? own.some(({ id }) => !without.has(id)) : without.size === 0) sections.push(section);
      walk(item.children, { id: item.id, kind: item.kind, title: name, heading: title }, section);
    }
  }
  walk(items, { id: "manuscript", title: "" });
  return { sections, scenes };
}

export interface Compiled {
  manuscript: Manuscript;
  plan: ExportPlan;
  sent: Sent;
}

export function compile(project: ProjectContent, choices: ExportChoices): Compiled {
  const { sections, scenes } = choose(project.manuscript, choices);
  const runs = scenes.flatMap(({ prose }) =>
    prose.flatMap(({ runs }) => withoutMarks(runs, "italic", "bold", "comments")),
  );
  const counts = {
    words: sum(scenes.map(({ prose }) => wordsOf(prose))),
    generatedWords: sum(runs.map(({ text, generated }) => (generated ? countWords(text) : 0))),
    chapters: sections.filter(({ kind, title }) => kind === "chapter" && title).length,
    scenes: scenes.length,
    leftovers: [
      ...sections.flatMap(({ title }) => leftoversIn(title, "", "A heading")),
      ...scenes.flatMap(({ id, prose, place }) =>
        prose.flatMap(({ runs }) => leftoversIn(textOfRuns(runs), id, place)),
      ),
    ],
  };

  // Word shows a comment in the margin. Any other, and one whose words are gone, is listed at the end.
  const inMargin = choices.extras.includes("comments") && choices.format === "docx";
  const comments = (inMargin ? scenes : []).flatMap(({ prose, comments }) => {
    const anchors = anchorsIn(prose);
    return comments.filter(({ id }) => anchors.has(id));
  });
  const extras = extrasOf(project, scenes, choices.extras, new Set(comments));
  const notes = [...disclosureOf(counts, choices), ...[...extras.values()].flat()];
  const added = Extra.options.filter(
    (extra) => extras.get(extra)?.length || (extra === "comments" && comments.length > 0),
  );
  const unseen = choices.markGenerated ? (["pin"] as const) : (["pin", "generated"] as const);
  const unmarked = (prose: Prose) =>
    prose.map((block) => {
      const runs = block.runs.map((run) => ({ ...run, text: withoutControls(run.text) }));
      return { ...block, runs: withoutMarks(runs, ...unseen) };
    });

  const manuscript = {
    title: oneLine(project.title) || "Untitled",
    author: oneLine(choices.penName || choices.author || project.settings.author),
    sections: [...sections, ...notes].map((section) => ({
      ...section,
      title: oneLine(section.title),
      scenes: section.scenes.map(({ prose }) => ({ prose: unmarked(prose) })),
    })),
    comments,
  };
  const sent: Sent = {
    title: manuscript.title,
    format: choices.format,
    headings: sections.map(({ title }) => title),
    pages: notes.map(({ title }) => title),
    scenes: scenes.map(({ id, title, holder, prose, comments }) => ({
      id,
      title,
      holder,
      prose,
      comments: inMargin ? comments : [],
    })),
  };
  return { manuscript, plan: { ...counts, extras: added }, sent };
}
