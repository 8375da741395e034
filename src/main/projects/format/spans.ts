/** The marks that Markdown has no place for (who wrote what, comments and pins), as spans of the plain text. */
import { z } from "zod";
import { Pin } from "../../../shared/bible";
import { BLOCK_GAP, type Prose } from "../../../shared/prose";
import { cutter, textOfRuns, tidy } from "../../../shared/runs";
import { wordDiff } from "../../../shared/word-diff";

/** Spans are in order, and do not overlap. */
export const Span = z.object({
  start: z.int().min(0),
  end: z.int().min(0),
  generated: z.literal(true).optional(),
  comments: z.array(z.string()).optional(),
  pin: Pin.shape.name.optional(),
});
export type Span = z.output<typeof Span>;

export function spansOf(prose: Prose): Span[] {
  const spans: Span[] = [];
  let start = 0;
  for (const { runs } of prose) {
    for (const { text, ...marks } of tidy(
      runs.map(({ text, generated, comments, pin }) => ({ text, generated, comments, pin })),
    )) {
      if (marks.generated || marks.comments || marks.pin) spans.push({ start, end: start + text.length, ...marks });
      start += text.length;
    }
    start += BLOCK_GAP.length;
  }
  return spans;
}

/** Hands out spans from left to right: each call gives the parts that lie in its range, counted from its start. */
function clipper(spans: Span[]): (from: number, to: number) => Span[] {
  let index = 0;
  return (from, to) => {
    const parts: Span[] = [];
    for (let span = spans[index]; span && span.start < to; span = spans[++index]) {
      const [start, end] = [Math.max(span.start, from) - from, Math.min(span.end, to) - from];
      if (start < end) parts.push({ ...span, start, end });
      if (span.end > to) break;
    }
    return parts;
  };
}

export function applySpans(prose: Prose, spans: Span[]): Prose {
  const within = clipper(spans);
  let from = 0;
  return prose.map((block) => {
    const to = from + textOfRuns(block.runs).length;
    const upTo = cutter(block.runs);
    const marked = within(from, to).flatMap(({ start, end, ...marks }) => [
      ...upTo(start),
      ...upTo(end).map((run) => ({ ...run, ...marks })),
    ]);
    from = to + BLOCK_GAP.length;
    return marked.length > 0 ? { ...block, runs: tidy([...marked, ...upTo(Infinity)]) } : block;
  });
}

/** Moves spans onto a text that was edited elsewhere. New words are the writer's, but keep a comment on the old. */
export function reanchor(spans: Span[], before: string, after: string): Span[] {
  const within = clipper(spans);
  const moved: Span[] = [];
  let [from, to] = [0, 0];
  let comments: string[] | undefined;
  for (const { kind, text } of wordDiff(before, after)) {
    if (kind === "added") {
      if (comments) moved.push({ start: to, end: to + text.length, comments });
      to += text.length;
      continue;
    }
    const parts = within(from, (from += text.length));
    comments = kind === "removed" ? parts.find((part) => part.comments)?.comments : undefined;
    if (kind === "removed") continue;
    for (const part of parts) moved.push({ ...part, start: to + part.start, end: to + part.end });
    to += text.length;
  }
  return moved;
}
