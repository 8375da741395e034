/** The YAML that may stand at the head of a Markdown file, between two rules. */
import { parseDocument } from "yaml";

const FENCED = /^\s{0,9}---[ \t]*\n([^]{0,100000}?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const KEY = /^["']?(\p{L}[\p{L}\p{N}_./-]*(?: [\p{L}\p{N}_-]+){0,3})["']?:(?=\s|$)/u;
const KNOWN = /^(title|subtitle|authors?|tags|aliases|status|pov|draft|created|modified|synopsis|summary|genre)$/i;

export interface Header {
  /** Each field's text as it was written, by its name in lower case. */
  fields: Map<string, string>;
  length: number;
}

/** "Monday: the boats had gone." is valid YAML, and so is a chat. Fields have a usual name, or do not read as prose. */
function isData(fields: [key: string, value: string][]): boolean {
  const isSentence = (value: string) => /[.!?…][”"’']?$/.test(value.trim());
  if (fields.some(([key]) => KNOWN.test(key) || /^\p{Ll}\S*$/u.test(key))) return true;
  const isTalk = new Set(fields.map(([key]) => key)).size < fields.length;
  return fields.length > 0 && !isTalk && !fields.some(([, value]) => isSentence(value) || value.split(" ").length > 6);
}

/** Nothing, if the file opens with a rule and then prose. */
export function headerOf(text: string): Header | undefined {
  const [whole, yaml = ""] = FENCED.exec(text) ?? [];
  const fields: [string, string][] = [];
  for (const line of yaml.split("\n")) {
    const [label, key] = KEY.exec(line) ?? [];
    const last = fields.at(-1);
    if (label && key) fields.push([key, line.slice(label.length)]);
    else if (last && /^([ \t]|- |[\]}]$|$)/.test(line)) last[1] += `\n${line}`;
    else if (line.trim() && !line.startsWith("#")) return undefined;
  }
  if (!whole || !isData(fields)) return undefined;
  return { fields: new Map(fields.map(([key, value]) => [key.toLowerCase(), value])), length: whole.length };
}

/** A field's value. People write "title: Ebb: A Novel", which YAML does not allow, so that is taken as it stands. */
export function valueOf(written = ""): unknown {
  const document = parseDocument(`field:${written}`, { schema: "failsafe" });
  return document.errors.length > 0 ? written.trim() : (document.toJS() as { field?: unknown } | null)?.field;
}

/** The same as text, with a list's items joined. */
export function textOf(written = ""): string {
  const values = [valueOf(written)].flat(3).filter((value) => typeof value === "string");
  return values
    .join(", ")
    .replace(/\[\[|\]\]/g, "")
    .trim();
}
