import { compile } from "css-select";
import type { Element } from "domhandler";
import postcss, { type Container, type Root } from "postcss";

/** The properties that say something about a manuscript. */
const WANTED =
  /^(font(-style|-weight|-size|-family)?|text-(align|indent|decoration(-line)?)|display|visibility|mso-hide|float|list-style-type|margin-left|(page-)?break-before|white-space)$/;

export type Style = Record<string, string | undefined>;

export interface Rule {
  matches: (element: Element) => boolean;
  specificity: number;
  /** A class that a matching element must have, or "". */
  needs: string;
  style: Style;
}

/** A browser reads past broken CSS. Here it only costs the looks that the sheet gave. */
function leniently<T>(parse: () => T): T | undefined {
  try {
    return parse();
  } catch {
    return undefined;
  }
}

const parse = (css: string): Root | undefined =>
  leniently(() => postcss.parse(css.replace(/<!--|-->/g, ""), { map: false }));

function styleIn(block: Container | undefined): Style {
  const declarations = block?.nodes?.filter((node) => node.type === "decl") ?? [];
  const entries = declarations.map(({ prop, value }) => [prop.toLowerCase(), value.toLowerCase()] as const);
  return Object.fromEntries(entries.filter(([property]) => WANTED.test(property)));
}

export function rulesOf(css: string): Rule[] {
  const rules = parse(css)?.nodes.filter((node) => node.type === "rule") ?? [];
  return rules.flatMap((rule) => {
    const style = styleIn(rule);
    if (Object.keys(style).length === 0) return [];
    return rule.selectors.flatMap((selector) => {
      // `epub|type` is an attribute in a namespace, which an HTML parser sees as `epub:type`.
      const matches = leniently(() =>
        compile<Element["children"][0], Element>(selector.replace(/\[(\w+)\|(?!=)/g, "[$1\\:")),
      );
      const count = (pattern: RegExp) => selector.match(pattern)?.length ?? 0;
      const specificity = count(/#/g) * 10_000 + count(/[.[:]/g) * 100 + count(/(^|[\s>+~])[a-z]/gi);
      return matches ? { matches, specificity, style, needs: /\.([\w-]+)$/.exec(selector)?.[1] ?? "" } : [];
    });
  });
}

/** Gives a function for an element's own style under these rules, without what it inherits. */
export function cascade(rules: Rule[]): (element: Element) => Style {
  const ranked = [...rules].sort((a, b) => a.specificity - b.specificity).map((rule, rank) => ({ ...rule, rank }));
  const byClass = new Map<string, typeof ranked>();
  for (const rule of ranked) byClass.set(rule.needs, [...(byClass.get(rule.needs) ?? []), rule]);
  const inline = new Map<string, Style>();

  return (element) => {
    const { class: classes, style: own = "" } = element.attribs;
    const candidates = ["", ...(classes?.split(/\s+/) ?? [])].flatMap((name) => byClass.get(name) ?? []);
    const matching = candidates.filter(({ matches }) => matches(element)).sort((a, b) => a.rank - b.rank);
    if (!inline.has(own)) inline.set(own, styleIn(parse(own)));
    return Object.assign({}, ...matching.map(({ style }) => style), inline.get(own)) as Style;
  };
}
