import { createHash } from "node:crypto";
import { strToU8, type Zippable, zipSync } from "fflate";
import type { Section } from "../../../shared/manuscript";
import { Problem } from "../../../shared/problem";
import type { Edition } from "../edition";
import { BOOK_CSS, sectionHtml, titleHtml } from "../html/write";
import { escapeMarkup, XML_HEAD } from "../markup";
import { GENERATOR } from "../style-names";

const CONTAINER = `${XML_HEAD}<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles><rootfile full-path="book/package.opf" media-type="application/oebps-package+xml"/></rootfiles>
</container>`;

const COVER_CSS = ".cover { text-align: center; }\n.cover img { max-width: 100%; max-height: 100vh; }\n";

const MEDIA_TYPES = { xhtml: "application/xhtml+xml", css: "text/css", png: "image/png", jpg: "image/jpeg" };

interface Item {
  id: string;
  type: keyof typeof MEDIA_TYPES;
  content: string | Buffer;
  properties?: string;
}

function pictureType(picture: Buffer): "png" | "jpg" {
  const head = picture.toString("latin1", 0, 4);
  if (head === "\x89PNG") return "png";
  if (head.startsWith("\xff\xd8\xff")) return "jpg";
  throw new Problem("The cover is not a JPEG or PNG picture, so choose another.");
}

/** The same for each export of a book, so that an e-reader replaces its copy and does not add another. */
function identifierOf(title: string, author: string): string {
  const hex = createHash("sha256").update(`${title}\n${author}`).digest("hex");
  return `urn:uuid:${hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5")}`;
}

/** A part's chapters are listed within it. */
function contents(sections: Section[], title: string): string {
  const entries: { link: string; within: string[]; isPart: boolean }[] = [];
  for (const [index, section] of sections.entries()) {
    if (!section.title && index > 0) continue;
    const link = `<a href="section-${index + 1}.xhtml">${escapeMarkup(section.title || title)}</a>`;
    const last = entries.at(-1);
    if (section.kind === "chapter" && last?.isPart) last.within.push(`<li>${link}</li>`);
    else entries.push({ link, within: [], isPart: section.kind === "part" });
  }
  const items = entries.map(
    ({ link, within }) => `<li>${link}${within.length ? `<ol>${within.join("\n")}</ol>` : ""}</li>`,
  );
  return `<nav epub:type="toc" role="doc-toc"><h2>Contents</h2><ol>\n${items.join("\n")}\n</ol></nav>`;
}

function packageOf({ manuscript: { title, author }, language, cover }: Edition, items: Item[]): string {
  const manifest = items.map(({ id, type, properties }) => {
    const more = properties ? ` properties="${properties}"` : "";
    return `<item id="${id}" href="${id}.${type}" media-type="${MEDIA_TYPES[type]}"${more}/>`;
  });
  const spine = items.filter(({ type }) => type === "xhtml").map(({ id }) => `<itemref idref="${id}"/>`);
  return `${XML_HEAD}<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id" xml:lang="${language}">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:identifier id="id">${identifierOf(title, author)}</dc:identifier>
<dc:title>${escapeMarkup(title)}</dc:title>
${author && `<dc:creator>${escapeMarkup(author)}</dc:creator>`}
<dc:language>${language}</dc:language>
<meta property="dcterms:modified">${new Date().toISOString().replace(/\.\d+/, "")}</meta>
<meta property="schema:accessMode">textual</meta>
<meta property="schema:accessibilityFeature">tableOfContents</meta>
${cover ? '<meta name="cover" content="picture"/>' : ""}
</metadata>
<manifest>\n${manifest.join("\n")}\n</manifest>
<spine>\n${spine.join("\n")}\n</spine>
</package>`;
}

export function writeEpub(edition: Edition): Uint8Array {
  const { manuscript, look, language, cover } = edition;
  const page = (id: string, title: string, body: string, properties?: string): Item => {
    const content = `${XML_HEAD}<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" lang="${language}" xml:lang="${language}">
<head><title>${escapeMarkup(title || manuscript.title)}</title><meta name="generator" content="${GENERATOR}"/>
<link rel="stylesheet" href="style.css"/></head>
<body>\n${body}\n</body>
</html>`;
    return { id, type: "xhtml", content, properties };
  };
  // Many e-readers draw no CSS content, so the separator is text.
  const sceneBreak = `<p class="scene-break" role="separator">${escapeMarkup(look.separator)}</p>`;
  const items: Item[] = [
    page("title", "", `<section epub:type="titlepage">${titleHtml(manuscript)}</section>`),
    page("contents", "Contents", contents(manuscript.sections, manuscript.title), "nav"),
    ...manuscript.sections.map((section, index) =>
      page(`section-${index + 1}`, section.title, sectionHtml(section, index, look.separator, sceneBreak)),
    ),
    { id: "style", type: "css", content: BOOK_CSS + COVER_CSS },
  ];
  if (cover) {
    const type = pictureType(cover);
    items.unshift(page("cover", "", `<div class="cover"><img src="picture.${type}" alt="Cover"/></div>`));
    items.push({ id: "picture", type, content: cover, properties: "cover-image" });
  }

  const files: Zippable = {
    mimetype: [strToU8("application/epub+zip"), { level: 0 }],
    "META-INF/container.xml": strToU8(CONTAINER),
    "book/package.opf": strToU8(packageOf(edition, items)),
  };
  for (const { id, type, content } of items) files[`book/${id}.${type}`] = Buffer.from(content);
  return zipSync(files);
}
