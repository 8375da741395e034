/**
 * A second route to each format's words, which knows nothing of styles or structure and only strips the markup.
 * It shares no decision with the readers, so what they drop by mistake is still here.
 */
import { tokensOf } from "../rtf/tokens";

/** Stands for a character that this route does not decode. A word that holds one is counted, but never missed. */
export const UNDECODED = "ǂ";

/** Removes elements with all that they hold. One that is never closed stays. */
function without(names: string, markup: string): string {
  const kept: string[] = [];
  let open: { name: string; at: number } | undefined;
  let from = 0;
  for (const tag of markup.matchAll(new RegExp(`<(/?)(?:\\w+:)?(${names})(?:\\s[^<>]*)?(?<!/)>`, "gi"))) {
    const name = tag[2]!.toLowerCase();
    if (!tag[1]) open ??= { name, at: tag.index };
    else if (open?.name === name) {
      kept.push(markup.slice(from, open.at));
      from = tag.index + tag[0].length;
      open = undefined;
    }
  }
  return [...kept, markup.slice(from)].join(" ");
}

/** @param parting The tags that stand between two words. Any other may stand within one. */
function stripped(markup: string, parting: RegExp): string {
  return markup
    .replace(/<[/!?]?(?:\w+:)?([\w-]*)[^<>]*>/g, (_, name: string) => (parting.test(name) ? " " : ""))
    .replace(/&(nbsp|quot|amp|[lg]t|[lr]dquo|[mn]dash|hellip);/g, " ")
    .replace(/&#?\w+;/g, UNDECODED);
}

export function plainDocx(xml: string): string {
  const settings = "Fallback|instrText|delInstrText|fldData|binData|posOffset|align|pct\\w+|rt";
  return stripped(without(settings, xml), /^(p|p?tab|br|cr|sym|txbxContent)$/);
}

export function plainOdt(xml: string): string {
  const settings = "binary-data|creator(?:-initials)?|date|title|desc|forms|ruby-text|[\\w-]+-source";
  const body = xml.slice(Math.max(0, xml.search(/<\w+:body[\s>]/)));
  return stripped(without(settings, body), /^(p|h|s|tab|line-break|note-citation)$/);
}

export function plainHtml(html: string): string {
  const [start = "", ...commented] = html.split("<!--");
  const shown = start + commented.map((piece) => piece.slice(piece.indexOf("-->") + 1)).join("");
  const parting = /^(?!(a|abbr|b|big|cite|em|font|i|ins|mark|small|span|strong|u|wbr)$)/i;
  return stripped(without("head|title|script|style|svg|rt", shown), parting);
}

export function plainMarkdown(text: string): string {
  return without("style", text)
    .replace(/!\[[^[\]\n]*\](?=\()|\]\([^()\n]*\)|^ {0,3}\[[^^[\]\n]+\]: *\S*[/#].*|\{[#.-][^{}\n]*\}$/gm, " ")
    .replace(/\[\[[^[\]|\n]*\||!\[\[[^[\]\n]*\]\]|<\/?[a-z]\w*(\s+[\w:-]+=[^<>]*)?\/?>/gi, " ")
    .replace(/&#?\w+;/g, UNDECODED);
}

const RTF_SETTINGS =
  /^(\*|\w+tbl|stylesheet|info|pict|object|(header|footer)[lrf]?|shprslt|sp|fldinst|NeXTGraphic|xe|tc)$/;
const RTF_SPACES = /^(par|line|tab|(nest)?cell|row|page|sect|footnote|e[mn](dash|space)|[lr]dblquote|lquote|~)$/;

export function plainRtf(bytes: Buffer): string {
  const pieces: string[] = [];
  let depth = 0;
  let skippedFrom = Infinity;
  for (const token of tokensOf(bytes)) {
    if (token.kind === "open") depth++;
    if (token.kind === "close" && --depth < skippedFrom) skippedFrom = Infinity;
    if (depth >= skippedFrom) continue;
    if (token.kind === "bytes") pieces.push(token.bytes.replace(/[\x80-\xff]/g, UNDECODED));
    if (token.kind !== "word") continue;
    if (RTF_SETTINGS.test(token.word)) skippedFrom = depth;
    else if (RTF_SPACES.test(token.word)) pieces.push(" ");
    else if (/^(u|rquote|_)$/.test(token.word)) pieces.push(UNDECODED);
  }
  // What follows an undecoded character may be only its stand-in, which must not part the word.
  return pieces.join("").replaceAll(`${UNDECODED}?`, UNDECODED);
}
