/** Which part of the page a writer is shown. Its cuts move by strides, so that what a model has read stays good. */
import { splitSentences } from "../../../../shared/sentences";

/** In characters. */
const STRIDE = { page: 1000, lead: 500 };
const LEAST_LEAD = 300;
/** No writer has room for more. */
export const MOST_PAGE = 60_000;

/** The start of the first paragraph, or else the first sentence, that begins soon after an offset. */
function startAfter(text: string, offset: number): number {
  if (offset <= 0) return 0;
  const ahead = text.slice(offset, offset + LEAST_LEAD - 100);
  const paragraph = /\n+(?=.)/.exec(ahead);
  return (
    offset +
    (paragraph ? paragraph.index + paragraph[0].length : (splitSentences(ahead)[1]?.start ?? ahead.indexOf(" ") + 1))
  );
}

/** As much of a page's end as fits. With `hasLead`, its last few sentences are set apart. */
export function excerptOf(page: string, fits: (text: string) => boolean, hasLead: boolean) {
  let tooEarly = Math.max(0, Math.ceil((page.length - MOST_PAGE) / STRIDE.page)) - 1;
  let fitting = Math.max(0, Math.floor((page.length - LEAST_LEAD) / STRIDE.page));
  // The search starts from the end, so that a long page is never counted whole.
  for (let step = 1; fitting - tooEarly > 1; step *= 2) {
    const stride = Math.max(fitting - step, Math.ceil((tooEarly + fitting) / 2));
    if (fits(page.slice(startAfter(page, stride * STRIDE.page)))) fitting = stride;
    else tooEarly = stride;
  }
  const start = startAfter(page, fitting * STRIDE.page);
  const leadAt = Math.floor((page.length - LEAST_LEAD) / STRIDE.lead) * STRIDE.lead;
  const end = hasLead ? Math.max(start, startAfter(page, leadAt)) : page.length;
  return { shown: page.slice(start, end), lead: page.slice(end) };
}
