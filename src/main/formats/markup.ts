/** XML and HTML as trees. In XML, names lose their prefixes, which each program is free to choose. */
import { type ChildNode, type Document, DomHandler, type Element, isTag, type ParentNode } from "domhandler";
import { findAll, findOne, textContent } from "domutils";
import { Parser } from "htmlparser2";
import { decodeXml } from "./source/decode";
import type { Files } from "./source/files";
import { checkMarkedLength, damaged, DEEPEST, LIMITS, tooDeep, tooLarge } from "./source/limits";

class Tree extends DomHandler {
  /** How many elements are held. */
  size = 0;

  get isOpen() {
    return this.tagStack.length > 1;
  }

  override onopentag(name: string, attributes: Record<string, string>) {
    if (this.tagStack.length > DEEPEST) throw tooDeep();
    if (++this.size > LIMITS.tags) throw tooLarge("tags");
    super.onopentag(name, attributes);
  }
}

const local = (name: string) => name.slice(name.indexOf(":") + 1);

class XmlTree extends Tree {
  override onopentag(name: string, attributes: Record<string, string>) {
    const plain: Record<string, string> = {};
    for (const key in attributes) plain[local(key)] = attributes[key]!;
    super.onopentag(local(name), plain);
  }
}

export function parseHtml(html: string): Document {
  const tree = new Tree();
  new Parser(tree, { recognizeSelfClosing: true, recognizeCDATA: true }).end(html);
  return tree.root;
}

/** The children of a `streamed.parent` are handed over one by one and then dropped, so a long book is never held. */
export function parseXml(xml: string, streamed?: { parent: string; take: (child: Element) => void }): Document {
  checkMarkedLength([xml], "tags");
  const tree: Tree = new XmlTree(null, { xmlMode: true }, (element) => {
    const { parent } = element;
    if (!streamed || !parent || !isTag(parent) || parent.name !== streamed.parent) return;
    streamed.take(element);
    parent.children.length = 0;
    tree.size = 0;
  });
  new Parser(tree, { xmlMode: true }).write(xml);
  if (tree.isOpen) throw damaged("file");
  return tree.root;
}

export const xmlText = async (files: Files, name: string) => decodeXml(await files.read(name));

/** A part that a file need not have. When it is absent, the tree is empty. */
export async function optionalXml(files: Files, name: string): Promise<Document> {
  return parseXml(files.names.has(name) ? await xmlText(files, name) : "");
}

type Parent = ParentNode | null | undefined;
const isNamed =
  (name: string) =>
  (node: ChildNode): node is Element =>
    isTag(node) && node.name === name;

export const child = (parent: Parent, name: string) => parent?.children.find(isNamed(name));
export const children = (parent: Parent, name: string) => parent?.children.filter(isNamed(name)) ?? [];
export const first = (parent: Parent, name: string) => findOne(isNamed(name), parent?.children ?? []) ?? undefined;
export const every = (parent: Parent, name: string) => findAll(isNamed(name), parent?.children ?? []);
export const textIn = (node: Parent) =>
  node
    ? textContent(node)
        .replace(/[ \t\r\n]+/g, " ")
        .trim()
    : "";

/** A CSS or OpenDocument length in points. */
export function points(length = ""): number | undefined {
  const [, amount, unit = ""] = /^(-?\d*\.?\d+)(pt|px|in|cm|mm|r?em)?$/.exec(length.trim()) ?? [];
  const scale = { pt: 1, px: 0.75, in: 72, cm: 28.35, mm: 2.835, em: 12, rem: 12 }[unit] ?? 1;
  return amount === undefined ? undefined : Number(amount) * scale;
}

/** Makes text safe in XML or HTML, dropping the characters that XML cannot hold. */
export function escapeMarkup(text: string): string {
  const entities: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
  return text.replace(/[&<>"]|(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, (sign) => entities[sign] ?? "");
}

export const XML_HEAD = '<?xml version="1.0" encoding="UTF-8"?>\n';
