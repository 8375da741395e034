import type { BiblePage } from "../../shared/bible";
import { escapeStart, escapeText } from "../../shared/markdown";
import type { EntityKind, Evidence } from "../../shared/story";
import { KINDS, type Member } from "../reader/cast";
import { caveatOf, describeTie } from "./wording";

export interface BibleEdition {
  title: string;
  cast: Member[];
  pages: BiblePage[];
  cite: (sceneId: string) => string;
  withPrivate: boolean;
  /** Everything that each does, besides what each is like. */
  withDeeds: boolean;
}

/** The writer's words on one line, with nothing in them that Markdown would act on. */
const line = (text: string) => escapeStart(escapeText(text.replace(/\s+/g, " ").trim())).replace(/#$/, "\\#");
const list = (heading: string, items: string[]) =>
  items.length > 0 ? [`**${heading}**`, items.map((item) => `- ${item}`).join("\n")] : [];

export function bibleAsMarkdown({ title, cast, pages, cite, withPrivate, withDeeds }: BibleEdition): string {
  const byId = new Map(pages.map((page) => [page.id, page]));
  const source = ({ text, sceneId }: Evidence) => `${line(text)} (${line(cite(sceneId))})`;

  function section({ id, name, aliases, entry }: Member): string[] {
    const { facts = [], ties = [], first, last } = byId.get(id) ?? {};
    const notes = entry && (withPrivate || !entry.private) ? entry.notes.split("\n").map(line).filter(Boolean) : [];
    const gathered = facts.flatMap((fact) => {
      if (!fact.evidence || fact.struck || (fact.kind === "deed" && !withDeeds)) return [];
      return [`${line([fact.text, caveatOf(fact)].filter(Boolean).join(", "))}: ${source(fact.evidence)}`];
    });
    return [
      `### ${line(name)}`,
      ...(aliases.length > 0 ? [`Also called ${aliases.map(line).join(", ")}.`] : []),
      ...notes,
      ...list("Facts", [...(entry?.facts.map(({ text }) => line(text)) ?? []), ...gathered]),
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
