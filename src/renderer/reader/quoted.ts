import { curlQuotes } from "../../shared/quotes";

/** A sentence in quotation marks, unless it brings its own. Half a pair is made whole. */
export function quoted(sentence: string): string {
  const text = curlQuotes(sentence);
  return /^[‘']|[“”]/.test(text) ? text.replace(/“[^”]*$/, "$&”").replace(/^[^“]*”/, "“$&") : `“${text}”`;
}
