import type { Element, ParentNode } from "domhandler";
import { child, every, points } from "../markup";
import type { Marks } from "../paragraph";

export type Properties = Record<string, string | undefined>;

export class Styles {
  private readonly byName = new Map<string, Element>();
  private readonly lists = new Map<string | undefined, Element>();
  /** How the headings are numbered. */
  outline?: Element;

  add(tree: ParentNode): void {
    for (const style of every(tree, "style")) this.byName.set(`${style.attribs.family} ${style.attribs.name}`, style);
    for (const style of every(tree, "list-style")) this.lists.set(style.attribs.name, style);
    this.outline = every(tree, "outline-style")[0] ?? this.outline;
  }

  list(name: string | undefined): Element | undefined {
    return name && name === this.outline?.attribs.name ? this.outline : this.lists.get(name);
  }

  /** The names of a style and its parents, and the properties that they come to. */
  resolve(family: string, name?: string): { names: string[]; properties: Properties } {
    const names: string[] = [];
    let properties = {};
    while (name && !names.includes(name)) {
      const style = this.byName.get(`${family} ${name}`);
      const [text, paragraph] = [child(style, "text-properties"), child(style, "paragraph-properties")];
      properties = { ...style?.attribs, ...text?.attribs, ...paragraph?.attribs, ...properties };
      names.push(name);
      name = style?.attribs["parent-style-name"];
    }
    return { names, properties };
  }
}

export function marksOf(properties: Properties, outer: Marks): Marks {
  const { "font-style": slant, "font-weight": weight, "text-underline-style": line, display } = properties;
  const strike = properties["text-line-through-style"] ?? properties["text-line-through-type"];
  return {
    ...outer,
    italic: slant ? slant !== "normal" : outer.italic,
    bold: weight ? /bold|[6-9]00/.test(weight) : outer.bold,
    underline: line ? line !== "none" : outer.underline,
    struck: strike ? strike !== "none" : outer.struck,
    hidden: display ? display === "none" : outer.hidden,
    size: points(properties["font-size"]) ?? outer.size ?? 12,
    font: properties["font-family"] ?? properties["font-name"] ?? outer.font,
  };
}

/** Whether a paragraph has a line under it, and is no part of a box. */
export function isRuled(properties: Properties): boolean {
  const has = (side: string) => !/^none$|^0\w* /.test(properties[`border-${side}`] ?? properties.border ?? "none");
  return has("bottom") && !has("left");
}
