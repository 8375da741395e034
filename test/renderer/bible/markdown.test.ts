import MarkdownIt from "markdown-it";
import { expect, it } from "vitest";
import { type BibleEdition, bibleAsMarkdown } from "../../../src/renderer/bible/markdown";
import type { BibleFact } from "../../../src/shared/bible";
import { member } from "../corrections/cast";

const evidence = { sceneId: "s", start: 0, end: 9, text: "Ada sang." };
const fact = (text: string, rest: Partial<BibleFact> = {}): BibleFact => ({
  ...{ key: text, strikes: [], kind: "looks", text, claimedBy: null, evidence, from: 0, until: null, struck: false },
  ...rest,
});
const markdown = (edition: Partial<BibleEdition>) =>
  bibleAsMarkdown({
    title: "T",
    cast: [],
    pages: [],
    sheets: [],
    cite: () => "1 · Quay",
    withPrivate: false,
    withDeeds: false,
    ...edition,
  });

it("leaves out a private note unless asked, and a struck fact always", () => {
  const cast = [member("Ada", { notes: "The thief.", private: true })];
  const facts = [fact("Is bald", { struck: true }), fact("Sings", { kind: "deed" })];
  const pages = [{ id: "ada", facts, ties: [], first: evidence, last: evidence }];
  expect(markdown({ cast, pages })).not.toMatch(/thief|bald|Sings/);
  const whole = markdown({ cast, pages, withPrivate: true, withDeeds: true });
  expect(whole).toMatch(/The thief\.[^]*Everything else[^]*Sings/);
  expect(whole).not.toContain("bald");
});

it("gives the sheet field by field, with the writer's own lines first and their own fields last", () => {
  const facts = [
    { id: "a", text: "Leo", field: "Star sign" },
    { id: "b", text: "Has a scar." },
  ];
  const lines = [{ field: "looks", text: "Is tall", claimedBy: "Bo", evidence, strikes: [] }];
  const sheets = [{ id: "ada", lines, struck: [], family: null, ownFields: { b: "looks" } }];
  expect(markdown({ cast: [member("Ada", { facts })], sheets })).toContain(
    "**Looks**\n\n- Has a scar.\n- Is tall, says Bo: Ada sang. (1 · Quay)\n\n**Star sign**\n\n- Leo",
  );
});

it("keeps the writer's text as text", () => {
  const notes = "# One\n- two\n1. <img src=x> [a](b) *c* `d`\n\n    code\n===\n> &amp;";
  const html = new MarkdownIt({ html: true }).render(markdown({ cast: [member("<b>Ada</b> #", { notes })] }));
  expect(new Set(html.match(/(?<=<)\w+/g))).toEqual(new Set(["h1", "h2", "h3", "p"]));
  expect(html).toContain("<h3>&lt;b&gt;Ada&lt;/b&gt; #</h3>");
  expect(html).toContain("1. &lt;img src=x&gt; [a](b) *c* `d`");
});
