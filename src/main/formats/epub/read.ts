import { posix } from "node:path";
import type { Document, Element } from "domhandler";
import { gist, parseNumbered } from "../../../shared/chapter-names";
import { Problem } from "../../../shared/problem";
import { plainHtml } from "../count/plain";
import { type Rule, rulesOf } from "../html/css";
import { readHtmlTree } from "../html/read";
import { child, every, first, optionalXml, parseHtml, parseXml, textIn, xmlText } from "../markup";
import { realAuthor } from "../placeholders";
import type { Files } from "../source/files";
import { checkMarkedLength, damaged } from "../source/limits";
import type { Paragraph } from "../paragraph";
import type { Transcript } from "../transcript";

/** What programs call a book, or a file in it, that was given no name. */
const PLACEHOLDER = /^(start|unknown( title)?|untitled( document)?|section ?\d+)$/i;

/** The file that a link leads to. */
function resolve(from: string, link = ""): string {
  return decodeURIComponent(new URL(link, `book:///${posix.dirname(from)}/`).pathname.slice(1));
}

/** Fonts may be scrambled in a book that anyone can read. Its text is encrypted only when it is locked. */
async function refuseIfLocked(files: Files, spine: string[]): Promise<void> {
  const references = every(await optionalXml(files, "META-INF/encryption.xml"), "CipherReference");
  const encrypted = new Set(references.map(({ attribs }) => resolve("", attribs.URI)));
  if (!spine.some((name) => encrypted.has(name))) return;
  throw new Problem(
    "This EPUB is locked with DRM, so import an unlocked copy or the manuscript itself.",
    "locked-file",
  );
}

/** What the book's own contents call each file, where they name it once. */
async function labelsOf(files: Files, nav?: string, ncx?: string): Promise<Map<string, string>> {
  const entries = nav
    ? every(first(parseHtml(await xmlText(files, nav)), "nav"), "a").map((a) => [
        resolve(nav, a.attribs.href),
        textIn(a),
      ])
    : every(await optionalXml(files, ncx ?? ""), "navPoint").map((point) => [
        resolve(ncx!, child(point, "content")?.attribs.src),
        textIn(child(point, "navLabel")),
      ]);
  const labels = new Map<string, string>();
  for (const [name = "", label = ""] of entries) labels.set(name, labels.has(name) ? "" : label);
  return labels;
}

/** Gives a file that has no heading the one that the contents give it, in place of the same words set as a paragraph. */
function headWith(label: string, paragraphs: Paragraph[], level: number): Paragraph[] {
  const says = ({ text }: Paragraph) => gist(text) !== "" && gist(label).includes(gist(text));
  const number = paragraphs.slice(0, 1).find((each) => !says(each) && parseNumbered(each.text.trim())?.title === "");
  const rest = paragraphs.slice(number ? 1 : 0);
  const text = number ? `${number.text.trim()}\n${label}` : label;
  const start = rest.findIndex((each, index) => index > 1 || !says(each));
  return [{ runs: [{ text }], text, gap: 0, level }, ...(start < 0 ? [] : rest.slice(start))];
}

export async function readEpub(files: Files, transcript: Transcript): Promise<void> {
  const root = first(parseXml(await xmlText(files, "META-INF/container.xml")), "rootfile")?.attribs["full-path"];
  if (!root) throw damaged("EPUB");
  const opf = parseXml(await xmlText(files, root));
  const items = every(first(opf, "manifest"), "item");
  const pathOf = (item?: Element) => item && resolve(root, item.attribs.href);
  const byId = new Map(items.map((item) => [item.attribs.id, item]));
  const nav = pathOf(items.find(({ attribs }) => /\bnav\b/.test(attribs.properties ?? "")));
  const spine = every(opf, "itemref").flatMap(({ attribs }) => {
    const item = byId.get(attribs.idref);
    return item?.attribs["media-type"]?.includes("html")
      ? { name: pathOf(item)!, isAside: attribs.linear === "no" }
      : [];
  });
  await refuseIfLocked(
    files,
    spine.map(({ name }) => name),
  );
  const labels = await labelsOf(files, nav, pathOf(byId.get(first(opf, "spine")?.attribs.toc)));
  const guide = every(opf, "reference").filter(
    ({ attribs }) => attribs.type !== "text" && !attribs.href?.includes("#"),
  );
  const matter = new Set(
    guide.filter(({ attribs }) => /cover|title|copyright|toc|dedic/.test(attribs.type ?? "")).map(pathOf),
  );
  transcript.title = textIn(first(opf, "title")).replace(PLACEHOLDER, "");
  transcript.author = realAuthor(textIn(first(opf, "creator")));

  const sheets = new Map<string, Rule[]>();
  async function linkedRules(page: string, tree: Document): Promise<Rule[]> {
    const links = every(tree, "link").filter(({ attribs }) => attribs.rel === "stylesheet");
    const names = links.map(({ attribs }) => resolve(page, attribs.href)).filter((name) => files.names.has(name));
    for (const name of names) if (!sheets.has(name)) sheets.set(name, rulesOf(await xmlText(files, name)));
    return names.flatMap((name) => sheets.get(name)!);
  }

  const texts = new Map<string, string>();
  // A page that the spine does not name is counted too.
  const names = new Set([
    ...spine.map(({ name }) => name),
    ...[...files.names].filter((name) => /\.x?html?$/i.test(name)),
  ]);
  for (const name of names) if (name !== nav) texts.set(name, await xmlText(files, name));
  checkMarkedLength([...texts.values()], "tags");
  for (const text of texts.values()) transcript.tally.sources.push(plainHtml(text));

  const pages: { label?: string; paragraphs: Paragraph[] }[] = [];
  for (const { name, isAside } of spine.filter(({ name }) => name !== nav)) {
    const tree = parseHtml(texts.get(name)!);
    const label = labels.get(name);
    const isApart = isAside || (matter.has(name) && spine.length > 2);
    transcript.turnPage();
    readHtmlTree(tree, transcript, await linkedRules(name, tree), isApart ? { role: "matter" } : {});
    pages.push({ label, paragraphs: transcript.paragraphs.splice(0) });
  }

  const isHeading = ({ level, role }: Paragraph) => level && !role;
  const level = pages
    .findLast(({ label, paragraphs }) => label && paragraphs.some(isHeading))
    ?.paragraphs.find(isHeading)?.level;
  transcript.paragraphs = pages.flatMap(({ label, paragraphs }) => {
    const needsHeading = paragraphs.some(({ role }) => !role) && !paragraphs.some(isHeading);
    if (!label || !needsHeading || transcript.exact) return paragraphs;
    const isPlaceholder = PLACEHOLDER.test(label) || gist(label) === gist(transcript.title);
    return isPlaceholder ? paragraphs : headWith(label, paragraphs, level ?? 2);
  });
}
