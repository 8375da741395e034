/** The styles of an exported DOCX. Lengths are in twentieths of a point, and letter sizes in half points. */
import type { ExportLook } from "../../../shared/exchange";
import { PAPERS } from "../edition";

/** The style of ordinary paragraphs, by which Throughline knows its own files after an editor has saved them. */
export const OWN_STYLE = "ThroughlineText";

export function pageOf(paper: ExportLook["paper"]) {
  const [width, height] = PAPERS[paper].map((length) => Math.round(length * 20)) as [number, number];
  return { width, height, margin: width > 10_000 ? 1440 : 1000 };
}

const CENTRED = '<w:jc w:val="center"/>';
const size = (points: number) => `<w:sz w:val="${points * 2}"/>`;

function style(name: string, basedOn: string, paragraph: string, run = ""): string {
  const id = name.replace(/(?:^| )(.)/g, (_, letter: string) => letter.toUpperCase());
  const next = /heading|part|break|pause/i.test(name) ? `<w:next w:val="${OWN_STYLE}"/>` : "";
  return (
    `<w:style w:type="paragraph" w:styleId="${id}"><w:name w:val="${name}"/><w:basedOn w:val="${basedOn}"/>${next}` +
    `<w:qFormat/><w:pPr>${paragraph}</w:pPr><w:rPr>${run}</w:rPr></w:style>`
  );
}

/** Standard manuscript format is 12-point Times throughout, double-spaced, with half-inch indents. */
export function ownStyles({ layout, paper }: ExportLook, language: string): string {
  const isBook = layout === "book";
  const { width, height, margin } = pageOf(paper);
  const spacing = (before = 0, after = 0) =>
    `<w:spacing w:before="${Math.round(before)}" w:after="${after}" w:line="${isBook ? 288 : 480}" w:lineRule="auto"/>`;
  const gap = isBook ? 200 : 0;
  const opening = layout === "story" ? spacing(480) : `<w:pageBreakBefore/>${spacing(height / 6, 480)}`;
  const font = isBook ? "Georgia" : "Times New Roman";

  return [
    `<w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="${font}" w:hAnsi="${font}" w:cs="${font}"/>`,
    `${size(isBook ? 11 : 12)}<w:lang w:val="${language}"/></w:rPr></w:rPrDefault></w:docDefaults>`,
    '<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/>',
    "<w:pPr><w:widowControl/></w:pPr></w:style>",
    style("Throughline Text", "Normal", `${spacing()}<w:ind w:firstLine="${isBook ? 360 : 720}"/>`),
    style("First Paragraph", OWN_STYLE, isBook ? '<w:ind w:firstLine="0"/>' : ""),
    style("Lines", "Normal", spacing(gap, gap)),
    style("Quote", "Normal", `${spacing(gap, gap)}<w:ind w:left="720" w:right="720"/>`),
    style("Title", "Normal", spacing(height / (layout === "story" ? 5 : 4)) + CENTRED, isBook ? size(28) : "<w:caps/>"),
    style("Byline", "Normal", spacing(gap, 480) + CENTRED, isBook ? size(14) : ""),
    style("Contact", "Normal", `<w:tabs><w:tab w:val="right" w:pos="${width - 2 * margin}"/></w:tabs>`),
    style("heading 1", "Normal", `<w:keepNext/>${opening}${CENTRED}<w:outlineLvl w:val="0"/>`, isBook ? size(18) : ""),
    style("Part", "Heading1", "", isBook ? size(22) : "<w:caps/>"),
    style("Note Heading", "Heading1", `<w:pageBreakBefore/>${spacing(0, 240)}`),
    style("Scene Break", "Normal", `<w:keepNext/>${spacing(gap, gap)}${CENTRED}`),
    style("Pause", "SceneBreak", ""),
    style("End Mark", "Normal", spacing() + CENTRED),
    style("header", "Normal", '<w:jc w:val="right"/>'),
    style("footer", "Normal", CENTRED),
  ].join("\n");
}
