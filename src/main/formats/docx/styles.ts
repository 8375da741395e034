/** How Word's styles and direct formatting add up. */
import type { Document, Element } from "domhandler";
import { child, every, first } from "../markup";
import { lookOfStyle } from "../style-names";
import type { Look, Marks } from "../paragraph";

export const valueIn = (properties: Element | undefined, name: string) => child(properties, name)?.attribs.val;

/** A switch is on when it is there, unless its value turns it off. */
export function isOn(properties: Element | undefined, name: string): boolean | undefined {
  const element = child(properties, name);
  return element && !/^(0|false|off|none)$/.test(element.attribs.val ?? "");
}

/** The first answer that some properties give, nearest first. */
function nearest<T>(chain: (Element | undefined)[], read: (properties?: Element) => T | undefined): T | undefined {
  for (const properties of chain) {
    const value = properties && read(properties);
    if (value !== undefined) return value;
  }
  return undefined;
}

export interface ParagraphStyle {
  look: Look;
  runDefaults: (Element | undefined)[];
  list?: Element;
  /** It has a line under it, and is no part of a box. */
  isRuled: boolean;
}

export class Styles {
  private readonly byId: Map<string | undefined, Element>;
  private readonly normal?: string;
  private readonly defaults?: Element;

  constructor(tree: Document) {
    const styles = every(tree, "style");
    this.byId = new Map(styles.map((style) => [style.attribs.styleId, style]));
    this.normal = styles.find(({ attribs }) => attribs.type === "paragraph" && /1|true/.test(attribs.default ?? ""))
      ?.attribs.styleId;
    this.defaults = child(first(tree, "rPrDefault"), "rPr");
  }

  has = (id: string) => this.byId.has(id);

  /** A style and those that it is based on. */
  private lineOf(id: string | undefined): Element[] {
    const line: Element[] = [];
    for (
      let style = this.byId.get(id);
      style && !line.includes(style);
      style = this.byId.get(valueIn(style, "basedOn"))
    ) {
      line.push(style);
    }
    return line;
  }

  paragraph(own: Element | undefined): ParagraphStyle {
    const id = valueIn(own, "pStyle") ?? this.normal;
    const line = this.lineOf(id);
    const chain = [own, ...line.map((style) => child(style, "pPr"))];
    const names = [...line.map((style) => valueIn(style, "name") ?? ""), id ?? ""];
    const named = names.map(lookOfStyle).find(({ role, level }) => role ?? level);
    const outline = Number(nearest(chain, (each) => valueIn(each, "outlineLvl")) ?? 9);
    const margin = (name: string) => nearest(chain, (each) => child(each, "ind")?.attribs[name]);
    const numbering = nearest(chain, (each) => child(each, "numPr"));
    const list = valueIn(numbering, "numId") === "0" ? undefined : numbering;
    const hangs = Number(margin("hanging")) > 0 || Number(margin("firstLine")) < 0;
    const dropCap = nearest(chain, (each) => child(each, "framePr")?.attribs.dropCap) ?? "none";
    const hasBorder = (side: string) =>
      !/^(nil|none)$/.test(nearest(chain, (each) => valueIn(child(each, "pBdr"), side)) ?? "nil");
    const look: Look = {
      ...(named ?? (outline < 9 && { level: outline + 1 })),
      centred: nearest(chain, (each) => valueIn(each, "jc")) === "center",
      newPage: nearest(chain, (each) => isOn(each, "pageBreakBefore")),
      indent: list || hangs ? 0 : Number(margin("left") ?? margin("start") ?? 0) / 20,
      dropCap: dropCap === "none" ? undefined : "set",
    };
    const isRuled = hasBorder("bottom") && !hasBorder("left") && !look.level && look.role !== "title";
    return { look, list, isRuled, runDefaults: line.map((style) => child(style, "rPr")) };
  }

  /** An italic character style turns an italic paragraph's words upright. Direct formatting has the last word. */
  run(own: Element | undefined, runDefaults: (Element | undefined)[]): Marks {
    const id = valueIn(own, "rStyle");
    const styled = this.lineOf(id).map((style) => child(style, "rPr"));
    const toggle = (name: string, byName: boolean) => {
      const inStyle = styled.length > 0 ? nearest(styled, (each) => isOn(each, name)) : byName;
      return isOn(own, name) ?? Boolean(inStyle) !== Boolean(nearest(runDefaults, (each) => isOn(each, name)));
    };
    const chain = [own, ...styled, ...runDefaults, this.defaults];
    const size = nearest(chain, (each) => valueIn(each, "sz"));
    const has = (name: string) => nearest(chain, (each) => isOn(each, name));
    return {
      italic: toggle("i", id === "Emphasis"),
      bold: toggle("b", id === "Strong"),
      underline: isOn(own, "u"),
      hidden: has("vanish"),
      struck: has("strike") || has("dstrike"),
      font: nearest(chain, (each) => child(each, "rFonts")?.attribs.ascii),
      size: Number(size ?? 20) / 2,
    };
  }
}
