import type { Look, Role } from "./paragraph";

/** The name under which Throughline signs its files. */
export const GENERATOR = "Throughline";

const ROLES: [RegExp, Role][] = [
  [/^(book ?)?title$/, "title"],
  [/^(chapter ?)?subtitle$/, "subtitle"],
  [/^(toc ?(\d|heading)?|contents ?(\d|heading))$/, "contents"],
  [/^part( ?(title|heading))?$/, "part"],
  [/^(scene|section|space) ?break|^separator$/, "break"],
  [/^pause$/, "pause"],
  [/^(author|byline|contact|dedication|copyright|(front|back) ?matter)$/, "matter"],
  [/^note heading$/, "note"],
  [/^end mark$/, "furniture"],
  [/quot|^block ?text$|^(extract|epigraph|verse|poem|poetry)/, "quote"],
];

/** What a word processor's paragraph style is for, going by its name. */
export function lookOfStyle(name: string): Look {
  const plain = name.toLowerCase().replace(/_20_|[-_]/g, " ");
  const role = ROLES.find(([pattern]) => pattern.test(plain))?.[1];
  const level = /^(heading|chapter( ?(title|heading|head|number))?)$/.test(plain)
    ? 1
    : Number(/^heading ?(\d)$/.exec(plain)?.[1]);
  return { ...(role && { role }), ...(level > 0 && { level }) };
}
