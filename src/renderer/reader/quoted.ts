/** A sentence in quotation marks, unless it brings its own. Half a pair is made whole. */
export function quoted(sentence: string): string {
  const text = sentence.replace(/(?<=^|[\s(])"(?=\S)|(?<=—)"(?=\p{L})/gu, "“").replaceAll('"', "”");
  return /^[‘']|[“”]/.test(text) ? text.replace(/“[^”]*$/, "$&”").replace(/^[^“]*”/, "“$&") : `“${text}”`;
}
