/** The part of a book to which a question keeps itself: "in chapter 5", "by the end of chapter three", "in this scene". */
import type { Scope } from "../../../../shared/ask";
import { parseNumbered } from "../../../../shared/chapter-names";
import { byChapter, isUnnumbered } from "../../../../shared/chapters";
import { at } from "../../../../shared/lists";

interface Placed {
  id: string;
  /** Its chapter's title. */
  chapter?: string;
}

const RELATION = "(?<relation>in|during|before|after|since|by|until|up to) (?<edge>the (?:end|start|beginning) of )?";
const NUMBER = "\\d+|[a-z]+(?:-[a-z]+)?";
const PART = new RegExp(
  `\\b(?:${RELATION})?(?:this (?<here>chapter|scene)|chapter (?<cardinal>${NUMBER})|the (?<ordinal>${NUMBER}) chapter)\\b`,
  "gi",
);
/** What is left of a question that asks for a synopsis. */
const WHAT_HAPPENS = /^\W*(what (happens|happened|goes on|is about)|summari[sz]e|sum up|summary of)?\W*$/i;

function openPart(chapters: Placed[][], kind: string, openId: string | undefined): Placed[] | undefined {
  const chapter = chapters.find((scenes) => scenes.some(({ id }) => id === openId));
  return kind.toLowerCase() === "scene" ? chapter?.filter(({ id }) => id === openId) : chapter;
}

/** The one whose title has that number, or else the one that the binder gives it. Undefined if the word is no number. */
function chapterCalled(chapters: Placed[][], word: string): Placed[] | undefined {
  const titleOf = (scenes: Placed[]) => at(scenes, 0).chapter ?? "";
  const counted = chapters.filter((scenes) => titleOf(scenes) && !isUnnumbered(titleOf(scenes)));
  if (/^(last|final)$/i.test(word)) return counted.at(-1) ?? [];
  const number = parseNumbered(`Chapter ${word}`)?.number;
  if (!number) return undefined;
  const titled = counted.filter((scenes) => {
    const heading = parseNumbered(titleOf(scenes));
    return heading?.number === number && !heading.doubtful;
  });
  return (titled.length === 1 ? titled[0] : counted[number - 1]) ?? [];
}

function reaching(scenes: Placed[], part: Placed[], relation = "in", edge = ""): Placed[] {
  if (part.length === 0) return [];
  const start = scenes.indexOf(at(part, 0));
  const end = start + part.length;
  const isFromStart = /start|beginning/i.test(edge);
  if (/^before/i.test(relation)) return scenes.slice(0, edge && !isFromStart ? end : start);
  if (/^(after|since)/i.test(relation)) return scenes.slice(isFromStart ? start : end);
  return /^(in|during)/i.test(relation) ? part : scenes.slice(0, isFromStart ? start : end);
}

/**
 * The scenes that a question is about, if it says, and the rest of its words.
 * @param openId The scene that "this" means.
 */
export function scopeOf(typed: string, scenes: Placed[], openId?: string): { scope: Scope | null; rest: string } {
  const text = typed.replace(/\s+/g, " ");
  const chapters = byChapter(scenes);
  for (const { 0: words, index, groups = {} } of text.matchAll(PART)) {
    const { relation, edge, here, cardinal, ordinal } = groups;
    // Without a word such as "in", "the first chapter" may be what is asked for.
    if (ordinal && !relation) continue;
    const part = here ? openPart(chapters, here, openId) : chapterCalled(chapters, cardinal ?? ordinal ?? "");
    if (!part) continue;
    const rest = (text.slice(0, index).trimEnd() + text.slice(index + words.length)).replace(/^\W+/, "");
    const reached = reaching(scenes, part, relation, edge);
    const asksWhatHappens = reached === part && WHAT_HAPPENS.test(rest);
    return { scope: { ids: reached.map(({ id }) => id), asksWhatHappens }, rest };
  }
  return { scope: null, rest: typed };
}
