import { strToU8, zipSync } from "fflate";
import type { Manuscript } from "../../../shared/manuscript";
import type { Comment } from "../../../shared/project";
import { textOfRuns } from "../../../shared/runs";
import { type Edition, linesOf } from "../edition";
import { escapeMarkup, XML_HEAD } from "../markup";
import { isEndMark } from "../split";
import { OWN_STYLE, ownStyles, pageOf } from "./own-styles";
import { dated, paragraphsXml, paragraphXml, runXml } from "./paragraphs";
import { withChangesSince, type WordParagraph } from "./tracked";

const SCHEMAS = "http://schemas.openxmlformats.org";
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

const plain = (style: string, text: string) => paragraphXml(style, runXml({ text }));

const PAGE_NUMBER = '<w:fldSimple w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple>';

/** Editors expect a round figure, the rounder the longer the work. */
export function roundedCount(words: number): number {
  const step = words < 100 ? 10 : words < 17_500 ? 100 : words < 40_000 ? 500 : 1000;
  return Math.max(step, Math.round(words / step) * step);
}

function titlePage({ manuscript: { title, author }, look, words }: Edition): string[] {
  const name = [plain("Title", title), ...(author ? [plain("Byline", `by ${author}`)] : [])];
  if (look.layout === "book") return name;
  const [first = "", ...rest] = [look.author, ...look.contact.split("\n")].filter((line) => line.trim());
  const contact = [`${first}\tabout ${roundedCount(words).toLocaleString("en")} words`, ...rest];
  return [...contact.map((line) => plain("Contact", line)), ...name];
}

function paragraphsOf({ sections }: Manuscript, { layout, separator }: Edition["look"]): WordParagraph[] {
  const last = sections.findLastIndex(({ kind }) => kind !== "note");
  const line = (style: string, text: string) => ({ style, runs: [{ text }] });
  return sections.flatMap((section, index) => {
    const { kind, title } = section;
    const lines = linesOf(section, index);
    const written = lines.map(({ kind: lineKind, runs }, at): WordParagraph => {
      if (lineKind === "separator" || lineKind === "break")
        return line(lineKind === "break" ? "Pause" : "SceneBreak", separator);
      const prose = lines[at - 1]?.kind === "paragraph" ? OWN_STYLE : "FirstParagraph";
      const style =
        lineKind === "quote" ? "Quote" : kind === "note" || textOfRuns(runs).includes("\n") ? "Lines" : prose;
      const leavesTitlePage = index === 0 && at === 0 && !title && layout !== "story";
      return { style, runs, newPage: leavesTitlePage };
    });
    if (title) written.unshift(line({ part: "Part", chapter: "Heading1", note: "NoteHeading" }[kind], title));
    const hasEnded = isEndMark(textOfRuns(lines.at(-1)?.runs ?? []));
    return index === last && layout !== "book" && !hasEnded ? [...written, line("EndMark", "END")] : written;
  });
}

function bodyOf(edition: Edition): string {
  const { manuscript, earlier, look } = edition;
  const { layout, paper } = look;
  const now = paragraphsOf(manuscript, look);
  const paragraphs = earlier ? withChangesSince(paragraphsOf(earlier, look), now) : now;
  const body = paragraphsXml(paragraphs, manuscript.comments, manuscript.author || "Author");

  const { width, height, margin } = pageOf(paper);
  const edge = layout === "book" ? "footer" : "header";
  const margins = ["top", "right", "bottom", "left"].map((side) => `w:${side}="${margin}"`).join(" ");
  // A title page has no number, so the text starts on page 1.
  return `<w:body>${[...titlePage(edition), ...body].join("\n")}<w:sectPr><w:${edge}Reference w:type="default" r:id="${edge}"/>
<w:pgSz w:w="${width}" w:h="${height}"/><w:pgMar ${margins} w:header="720" w:footer="560" w:gutter="0"/>
<w:pgNumType w:start="${layout === "story" ? 1 : 0}"/><w:titlePg/></w:sectPr></w:body>`;
}

/** "Voss / THE TIDE CLOCK / 7" */
function runningHeader({ title, author }: Edition["manuscript"]): string {
  const surname = author
    .replace(/,? (jr|sr|ii|iii)\.?$/i, "")
    .split(" ")
    .at(-1);
  const words = title.split(" ");
  const keywords = title.length > 30 ? words.slice(/^(the|an?) /i.test(title) ? 1 : 0).slice(0, 3) : words;
  const text = [
    surname,
    keywords
      .join(" ")
      .replace(/[,:;]$/, "")
      .toUpperCase(),
  ]
    .filter(Boolean)
    .join(" / ");
  return paragraphXml("Header", runXml({ text: `${text} / ` }) + PAGE_NUMBER);
}

function commentXml({ text, author, created }: Comment, id: number): string {
  const lines = text.split("\n").map((line) => plain("Normal", line));
  return `<w:comment w:id="${id}" w:author="${escapeMarkup(author)}"${dated(created)}>${lines.join("")}</w:comment>`;
}

export function writeDocx(edition: Edition): Uint8Array {
  const { manuscript, look, language } = edition;
  const root = (name: string, content: string) =>
    `<w:${name} xmlns:w="${SCHEMAS}/wordprocessingml/2006/main" xmlns:r="${RELATIONS}">${content}</w:${name}>`;
  const mode =
    '<w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/>';
  const parts = Object.entries({
    styles: root("styles", ownStyles(look, language)),
    settings: root("settings", `${edition.earlier ? "<w:trackRevisions/>" : ""}<w:compat>${mode}</w:compat>`),
    ...(look.layout === "book"
      ? { footer: root("ftr", paragraphXml("Footer", PAGE_NUMBER)) }
      : { header: root("hdr", runningHeader(manuscript)) }),
    ...(manuscript.comments.length > 0 && { comments: root("comments", manuscript.comments.map(commentXml).join("")) }),
  });

  const override = (name: string, type: string) =>
    `<Override PartName="/${name}.xml" ContentType="application/vnd.openxmlformats-${type}+xml"/>`;
  const relationships = (links: [id: string, type: string, target: string][]) => {
    const each = links.map(([id, type, target]) => `<Relationship Id="${id}" Type="${type}" Target="${target}.xml"/>`);
    return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join("")}</Relationships>`;
  };
  const files = {
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
${override("word/document", "officedocument.wordprocessingml.document.main")}
${parts.map(([name]) => override(`word/${name}`, `officedocument.wordprocessingml.${name}`)).join("\n")}
${override("docProps/core", "package.core-properties")}</Types>`,
    "_rels/.rels": relationships([
      ["document", `${RELATIONS}/officeDocument`, "word/document"],
      ["core", `${SCHEMAS}/package/2006/relationships/metadata/core-properties`, "docProps/core"],
    ]),
    "docProps/core.xml": `<cp:coreProperties xmlns:cp="${SCHEMAS}/package/2006/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:title>${escapeMarkup(manuscript.title)}</dc:title><dc:creator>${escapeMarkup(manuscript.author)}</dc:creator></cp:coreProperties>`,
    "word/document.xml": root("document", bodyOf(edition)),
    "word/_rels/document.xml.rels": relationships(parts.map(([name]) => [name, `${RELATIONS}/${name}`, name])),
    ...Object.fromEntries(parts.map(([name, xml]) => [`word/${name}.xml`, xml])),
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(XML_HEAD + xml)])));
}
