import { expect, it } from "vitest";
import { patternOf, Query } from "../../src/shared/find";
import { plainText, type Run } from "../../src/shared/prose";
import { replacementsIn } from "../../src/shared/replacing";
import { replaceSpans } from "../../src/shared/runs";

function replaced(runs: Run[], wanted: string, replacement: string) {
  const prose = [{ kind: "paragraph" as const, runs }];
  const query = Query.parse({ text: wanted });
  const text = plainText(prose);
  const matches = [...text.matchAll(patternOf(query))].map(({ 0: found, index }) => ({
    start: index,
    end: index + found.length,
  }));
  return replaceSpans(prose, replacementsIn(text, matches, query, replacement));
}

it.each([
  ["Very cold. It was very cold. VERY.", "very", "quite", "Quite cold. It was quite cold. QUITE."],
  ["Mara ran. He saw Mara. “Mara left.”", "Mara", "the girl", "The girl ran. He saw the girl. “The girl left.”"],
  ["She met Mr. Webb.", "Webb", "van Dyke", "She met Mr. van Dyke."],
  ["Salt Road", "road", "path", "Salt Path"],
  ["Phone dead.", "phone", "iPhone", "iPhone dead."],
  ["The King came.", "king", "king", "The king came."],
  ["Suddenly she ran. He suddenly fell.", "suddenly ", "", "She ran. He fell."],
  ["Then Mara ran.", "Mara ", "", "Then ran."],
])("in %j, replaces %j with %j", (text, wanted, replacement, result) => {
  expect(plainText(replaced([{ text }], wanted, replacement))).toBe(result);
});

it("keeps a comment that is on any part of the match", () => {
  const runs = [{ text: "the old " }, { text: "gate", comments: ["why"] }];
  expect(replaced(runs, "old gate", "door")[0]?.runs).toEqual([{ text: "the " }, { text: "door", comments: ["why"] }]);
});
