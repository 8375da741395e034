import { describe, expect, it } from "vitest";
import { typeset } from "../../../src/renderer/editor/typography";
import type { QuoteStyle } from "../../../src/shared/quotes";

function typed(keys: string, style: QuoteStyle = "double"): string {
  return [...keys].reduce((text, key) => {
    const change = typeset(text, key, style);
    return change ? text.slice(0, text.length - change.erase) + change.text : text + key;
  }, "");
}

describe("with double quotes", () => {
  it.each([
    [`"Don't," she said.`, `“Don’t,” she said.`],
    [`"He said 'never' twice."`, `“He said ‘never’ twice.”`],
    [`"But I--" He stopped.`, `“But I—” He stopped.`],
    [`She turned--"Wait!"`, `She turned—“Wait!”`],
    [`"Look"--she pointed--"there."`, `“Look”—she pointed—“there.”`],
    [`"He shouted--'Run!'--and ran."`, `“He shouted—‘Run!’—and ran.”`],
    [`'Tis true, and 'twas ever so.`, `’Tis true, and ’twas ever so.`],
    [`"'Tis late. Get 'em."`, `“’Tis late. Get ’em.”`],
    [`the '90s`, `the ’90s`],
    [`the class of '69.`, `the class of ’69.`],
    [`rock 'n' roll`, `rock ’n’ roll`],
    [`a 'tissue' and an 'empty' box`, `a ‘tissue’ and an ‘empty’ box`],
    [`the dogs' bowls`, `the dogs’ bowls`],
    [`("Yes")`, `(“Yes”)`],
    [`"Well..." A well-worn path - and---home`, `“Well…” A well-worn path – and—home`],
  ])("types %s as %s", (keys, text) => expect(typed(keys)).toBe(text));
});

describe("with single quotes", () => {
  it.each([
    [`"Don't," she said.`, `‘Don’t,’ she said.`],
    [`'Don't,' she said.`, `‘Don’t,’ she said.`],
    [`"He said "never" twice."`, `‘He said “never” twice.’`],
    [`'But I--' He stopped.`, `‘But I—’ He stopped.`],
    [`'The dogs' bowls are--'`, `‘The dogs’ bowls are—’`],
    [`'20 pounds,' he said.`, `‘20 pounds,’ he said.`],
  ])("types %s as %s", (keys, text) => expect(typed(keys, "single")).toBe(text));
});
