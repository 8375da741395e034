/** A title as the name of a file or a folder, in a way that every system allows. */
export function safeName(title: string): string {
  const plain = [...title.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}<>:"/\\|?*\s]+/gu, " ")].slice(0, 60).join("");
  const name = plain.replace(/^[. ]+|[. ]+$/g, "").replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, "$1_");
  return name || "Untitled";
}
