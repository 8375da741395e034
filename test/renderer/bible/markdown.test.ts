import MarkdownIt from "markdown-it";
import { expect, it } from "vitest";
import { type BibleEdition, bibleAsMarkdown } from "../../../src/renderer/bible/markdown";
import type { BibleFact } from "../../../src/shared/bible";
import { member } from "../corrections/cast";

const evidence = { sceneId: "s", start: 0, end: 9, text: "Ada sang." };
const fact = (text: string, rest: Partial<BibleFact> = {}): BibleFact => ({
  ...{ key: text, kind: "looks", text, claimedBy: null, evidence, from: 0, until: null, struck: false },
  ...rest,
});
const markdown = (edition: Partial<BibleEdition>) =>
  bibleAsMarkdown({
    title: "T",
    cast: [],
    pages: [],
    cite: () => "1 · Quay",
    withPrivate: false,
    withDeeds: false,
    ...edition,
  });

it("leaves out a private note unless asked, and a struck fact always", () => {
  const cast = [member("Ada", { notes: "The thief.", private: true })];
  const facts = [
    fact("Is tall", { claimedBy: "Bo" }),
    fact("Is bald", { struck: true }),
    fact("Sings", { kind: "deed" }),
  ];
  const pages = [{ id: "ada", facts, ties: [], first: evidence, last: evidence }];
  expect(markdown({ cast, pages })).toContain("- Is tall, says Bo: Ada sang. (1 · Quay)");
  expect(markdown({ cast, pages })).not.toMatch(/thief|bald|Sings/);
  expect(markdown({ cast, pages, withPrivate: true, withDeeds: true })).toMatch(/The thief\.[^]*Sings/);
});

it("keeps the writer's text as text", () => {
  const notes = "# One\n- two\n1. <img src=x> [a](b) *c* `d`\n\n    code\n===\n> &amp;";
  const html = new MarkdownIt({ html: true }).render(markdown({ cast: [member("<b>Ada</b> #", { notes })] }));
  expect(new Set(html.match(/(?<=<)\w+/g))).toEqual(new Set(["h1", "h2", "h3", "p"]));
  expect(html).toContain("<h3>&lt;b&gt;Ada&lt;/b&gt; #</h3>");
  expect(html).toContain("1. &lt;img src=x&gt; [a](b) *c* `d`");
});
