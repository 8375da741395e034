/** The labels that a word processor works out for OpenDocument's lists and headings. */
import { type Element, isTag } from "domhandler";
import { inNotation } from "../../../shared/chapter-names";
import { bulletOf } from "../symbol-fonts";

/** The count at each depth of a list, or of the headings. */
export class Counter {
  private readonly counts: number[] = [];

  /**
   * Counts one more item, and gives its label, such as "Chapter 3" or "2.1".
   * @param style A list style, or the outline style.
   * @param depth From 1.
   */
  next(style: Element | undefined, depth: number, restart?: string): string {
    const levelAt = (at: number) => style?.children.filter(isTag).find(({ attribs }) => Number(attribs.level) === at);
    const level = levelAt(depth);
    if (!level || /bullet|image/.test(level.name)) {
      return style?.name === "outline-style" ? "" : bulletOf(level?.attribs["bullet-char"]);
    }
    const { "num-prefix": prefix = "", "num-suffix": suffix = "", "start-value": start = "1" } = level.attribs;
    this.counts.length = depth;
    this.counts[depth - 1] = Number(restart ?? (this.counts[depth - 1] ?? Number(start) - 1) + 1);
    if (!level.attribs["num-format"]) return (prefix + suffix).trim();
    const shown = Math.min(depth, Number(level.attribs["display-levels"] ?? 1));
    const numbers = Array.from({ length: shown }, (_, index) => depth - shown + index + 1).flatMap((at) => {
      const notation = levelAt(at)?.attribs["num-format"];
      return notation ? inNotation(this.counts[at - 1] ?? 1, notation) : [];
    });
    return prefix + numbers.join(".") + suffix;
  }
}
