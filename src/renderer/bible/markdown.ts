import type { BiblePage } from "../../shared/bible";
import { escapeStart, escapeText } from "../../shared/markdown";
import type { Sheet } from "../../shared/sheet";
import type { EntityKind, Evidence } from "../../shared/story";
import { KINDS, type Member } from "../reader/cast";
import { everythingElse, fieldsOf } from "./fields";
import { caveatOf, describeTie } from "./wording";

export interface BibleEdition {
  title: string;
  cast: Member[];
  pages: BiblePage[];
  sheets: Sheet[];
  cite: (sceneId: string) => string;
  withPrivate: boolean;
  /** Everything that is told of each, besides the sheet. */
  withDeeds: boolean;
}

/** The writer's words on one line, with nothing in them that Markdown would act on. */
const line = (text: string) => escapeStart(escapeText(text.replace(/\s+/g, " ").trim())).replace(/#$/, "\\#");
const list = (heading: string, items: string[]) =>
  items.length > 0 ? [`**${heading}**`, items.map((item) => `- ${item}`).join("\n")] : [];

export function bibleAsMarkdown({ title, cast, pages, sheets, cite, withPrivate, withDeeds }: BibleEdition): string {
  const sheetsById = new Map(sheets.map((sheet) => [sheet.id, sheet]));
  const byId = new Map(pages.map((page) => [page.id, page]));
  const source = ({ text, sceneId }: Evidence) => `${line(text)} (${line(cite(sceneId))})`;

  const told = ({ text, evidence }: { text: string; evidence: Evidence | null }, caveat: string) =>
    `${line([text, caveat].filter(Boolean).join(", "))}: ${source(evidence!)}`;

  function section(member: Member): string[] {
    const { id, name, aliases, entry } = member;
    const sheet = sheetsById.get(id);
    const { facts = [], ties = [], first, last } = byId.get(id) ?? {};
    const notes = entry && (withPrivate || !entry.private) ? entry.notes.split("\n").map(line).filter(Boolean) : [];
    const others = withDeeds ? everythingElse(facts, sheet).filter(({ struck }) => !struck) : [];
    return [
      `### ${line(name)}`,
      ...(entry?.picture ? [`![${line(name)}](${entry.picture})`] : []),
      ...(aliases.length > 0 ? [`Also called ${aliases.map(line).join(", ")}.`] : []),
      ...notes,
      ...fieldsOf(member, sheet).flatMap(({ label, own, lines }) =>
        list(line(label), [...own.map(({ text }) => line(text)), ...lines.map((one) => told(one, caveatOf(one)))]),
      ),
      ...list(
        "Family tree",
        (sheet?.family?.people.slice(1) ?? []).map((one) => line(`${one.name}: ${one.relation}`)),
      ),
      ...list(
        "Everything else",
        others.map((fact) => told(fact, caveatOf(fact))),
      ),
      ...list(
        "Ties",
        ties.map((tie) => `${line(tie.name)}: ${line(describeTie(tie))}`),
      ),
      ...list("Appearances", first && last ? [`First: ${source(first)}`, `Last: ${source(last)}`] : []),
    ];
  }

  const body = (Object.keys(KINDS) as EntityKind[]).flatMap((kind) => {
    const members = cast.filter((member) => member.kind === kind);
    return members.length > 0 ? [`## ${KINDS[kind].many}`, ...members.flatMap(section)] : [];
  });
  return `${[`# ${line(title)}: story bible`, ...body].join("\n\n")}\n`;
}
