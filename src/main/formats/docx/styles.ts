/** How Word's styles, numbering and direct formatting add up. */
import type { Document, Element } from "domhandler";
import { inRoman, inWords } from "../chapter-names";
import { child, children, every, first } from "../markup";
import { lookOfStyle } from "../style-names";
import type { Look, Marks } from "../transcript";

export const valueIn = (properties: Element | undefined, name: string) => child(properties, name)?.attribs.val;

/** A switch is on when it is there, unless its value turns it off. */
export function isOn(properties: Element | undefined, name: string): boolean | undefined {
  const element = child(properties, name);
  return element && !/^(0|false|off|none)$/.test(element.attribs.val ?? "");
}

/** The first answer that some properties give, nearest first. */
function nearest<T>(chain: (Element | undefined)[], read: (properties?: Element) => T | undefined): T | undefined {
  return chain.map((properties) => read(properties)).find((value) => value !== undefined);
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

  paragraph(own: Element | undefined): { look: Look; runDefaults: (Element | undefined)[]; list?: Element } {
    const id = valueIn(own, "pStyle") ?? this.normal;
    const line = this.lineOf(id);
    const chain = [own, ...line.map((style) => child(style, "pPr"))];
    const names = [...line.map((style) => valueIn(style, "name") ?? ""), id ?? ""];
    const named = names.map(lookOfStyle).find(({ role, level }) => role ?? level);
    const outline = Number(nearest(chain, (each) => valueIn(each, "outlineLvl")) ?? 9);
    const margins = nearest(chain, (each) => child(each, "ind"))?.attribs;
    const list = nearest(chain, (each) => child(each, "numPr"));
    const look = {
      ...(named ?? (outline < 9 && { level: outline + 1 })),
      centred: nearest(chain, (each) => valueIn(each, "jc")) === "center",
      newPage: nearest(chain, (each) => isOn(each, "pageBreakBefore")),
      indent: list || margins?.hanging ? 0 : Number(margins?.left ?? margins?.start ?? 0) / 20,
    };
    return { look, list, runDefaults: line.map((style) => child(style, "rPr")) };
  }

  /** An italic character style turns an italic paragraph's words upright. Direct formatting has the last word. */
  run(own: Element | undefined, runDefaults: (Element | undefined)[]): Marks {
    const id = valueIn(own, "rStyle");
    const styled = this.lineOf(id).map((style) => child(style, "rPr"));
    const toggle = (name: string, byName: boolean) => {
      const inStyle = styled.length > 0 ? nearest(styled, (each) => isOn(each, name)) : byName;
      return isOn(own, name) ?? Boolean(inStyle) !== Boolean(nearest(runDefaults, (each) => isOn(each, name)));
    };
    const size = nearest([own, ...styled, ...runDefaults, this.defaults], (each) => valueIn(each, "sz"));
    return {
      italic: toggle("i", id === "Emphasis"),
      bold: toggle("b", id === "Strong"),
      underline: isOn(own, "u"),
      size: Number(size ?? 20) / 2,
    };
  }
}

const NOTATIONS: Record<string, (number: number) => string> = {
  upperRoman: inRoman,
  lowerRoman: (number) => inRoman(number).toLowerCase(),
  cardinalText: inWords,
  upperLetter: (number) => String.fromCharCode(65 + ((number - 1) % 26)),
  lowerLetter: (number) => String.fromCharCode(97 + ((number - 1) % 26)),
};

/** Gives a function for the label that Word shows before each numbered paragraph in turn, such as "Chapter 3". */
export function numberer(tree: Document): (list: Element | undefined) => string {
  const schemes = new Map(every(tree, "abstractNum").map((scheme) => [scheme.attribs.abstractNumId, scheme]));
  const lists = new Map(
    every(tree, "num").map((num) => [num.attribs.numId, schemes.get(valueIn(num, "abstractNumId"))]),
  );
  const counts = new Map<Element, number[]>();

  return (list) => {
    const scheme = list && lists.get(valueIn(list, "numId"));
    const levels = children(scheme, "lvl");
    const depth = Number(valueIn(list, "ilvl") ?? 0);
    if (!scheme || !levels[depth]) return "";
    if (valueIn(levels[depth], "numFmt") === "bullet")
      return /^[-–—]$/.exec(valueIn(levels[depth], "lvlText") ?? "")?.[0] ?? "•";
    const count = (counts.get(scheme) ?? []).slice(0, depth + 1);
    count[depth] = (count[depth] ?? Number(valueIn(levels[depth], "start") ?? 1) - 1) + 1;
    counts.set(scheme, count);
    return (valueIn(levels[depth], "lvlText") ?? "").replace(/%(\d)/g, (_, level: string) => {
      const notation = NOTATIONS[valueIn(levels[Number(level) - 1], "numFmt") ?? ""] ?? String;
      return notation(Math.min(count[Number(level) - 1] || 1, 9999));
    });
  };
}
