import { expect, it } from "vitest";
import { ProjectContent } from "../../src/shared/project";
import { ownThreadsIn } from "../../src/shared/resolutions";

const words = (text) => ({ start: 0, text, before: "", after: "" });
const clue = (id, more = {}) => ({ id, kind: "clue", words: words(`The ${id}.`), ...more });
const payoff = (clueId) => ({ id: `paid-${clueId}`, kind: "payoff", words: words("So."), clueId });

it("counts as open the unfinished threads, and the clues that the book has not paid off", () => {
  const project = ProjectContent.parse({
    title: "Ferry",
    threads: [
      { id: "will", name: "The will", kind: "secret" },
      { id: "feud", name: "The feud", isFinished: true },
    ],
    manuscript: [
      { kind: "scene", marks: [clue("key"), clue("gun"), clue("herring", { isLeftOpen: true })] },
      { kind: "scene", marks: [payoff("key")] },
      { kind: "scene", leftOut: true, marks: [payoff("gun"), clue("cut")] },
    ],
  });
  expect(ownThreadsIn(project).map(({ kind, name }) => [kind, name])).toEqual([
    ["secret", "The will"],
    ["clue", "The gun."],
  ]);
});
