import type { Document, Element } from "domhandler";
import { inNotation } from "../../../shared/chapter-names";
import { child, children, every } from "../markup";
import { bulletOf } from "../symbol-fonts";
import { valueIn } from "./styles";

const NOTATIONS: Record<string, string> = {
  upperRoman: "I",
  lowerRoman: "i",
  upperLetter: "A",
  lowerLetter: "a",
  cardinalText: "One",
};

/** Gives a function for the label that Word shows before each numbered paragraph in turn, such as "Chapter 3". */
export function numberer(tree: Document): (list: Element | undefined) => string {
  const schemes = new Map(every(tree, "abstractNum").map((scheme) => [scheme.attribs.abstractNumId, scheme]));
  const lists = new Map(every(tree, "num").map((num) => [num.attribs.numId, num]));
  const counts = new Map<Element, number[]>();
  const restarted = new Set<Element | undefined>();

  return (list) => {
    const num = list && lists.get(valueIn(list, "numId"));
    const scheme = num && schemes.get(valueIn(num, "abstractNumId"));
    const overrideAt = (at: number) => children(num, "lvlOverride").find(({ attribs }) => Number(attribs.ilvl) === at);
    const levelAt = (at: number) => child(overrideAt(at), "lvl") ?? children(scheme, "lvl")[at];
    const depth = Number(valueIn(list, "ilvl") ?? 0);
    const level = levelAt(depth);
    if (!scheme || !level) return "";
    if (valueIn(level, "numFmt") === "bullet") return bulletOf(valueIn(level, "lvlText"));

    const count = (counts.get(scheme) ?? []).slice(0, depth + 1);
    const restart = restarted.has(overrideAt(depth)) ? undefined : valueIn(overrideAt(depth), "startOverride");
    restarted.add(overrideAt(depth));
    count[depth] = Number(restart ?? (count[depth] ?? Number(valueIn(level, "start") ?? 1) - 1) + 1);
    counts.set(scheme, count);
    return (valueIn(level, "lvlText") ?? "").replace(/%(\d)/g, (_, digit: string) => {
      const format = valueIn(levelAt(Number(digit) - 1), "numFmt") ?? "";
      return format === "none" ? "" : inNotation(count[Number(digit) - 1] ?? 1, NOTATIONS[format]);
    });
  };
}
