import { readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import path from "node:path";
import fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Reader } from "../../../../src/main/engine/reader";
import { Database } from "../../../../src/main/engine/storage";
import { TEST_HOME } from "../../../models";
import { scratchFolder } from "../../../scratch";
import { testEngine } from "../engine";

const SCENES = [
  "Ana had green eyes. She gave Tom her knife. “Thank you,” he said.",
  "Tom looked into Ana’s brown eyes.",
];

/** A home in which nothing has been read, and whose mirror does not have to be built. */
function homeWithKnowledge() {
  const home = scratchFolder();
  symlinkSync(path.join(TEST_HOME, "knowledge"), path.join(home, "knowledge"), "junction");
  return home;
}

/** The texts that go to the reader from now on. */
function readings() {
  const spy = vi.spyOn(Reader.prototype, "read");
  onTestFinished(() => spy.mockRestore());
  return () => spy.mock.calls.map(([text]) => text);
}

async function inIndex(home, sql) {
  const database = await Database.open(path.join(home, "cache", "books-1.sqlite"));
  return database.all(sql).finally(() => database.close());
}

async function everything(engine, scenes) {
  const bible = await engine("story.bible", scenes);
  return [
    bible,
    await engine("story.pages", scenes, [], { ids: bible.cast.map(({ id }) => id) }),
    await engine("story.graph", scenes, [], { whole: true }),
    await engine("story.read", scenes),
    await engine("story.check", scenes),
  ];
}

describe("a book that is opened again", () => {
  it("has only its changed scene read", async () => {
    const home = scratchFolder();
    await testEngine(home)("story.bible", SCENES);
    const read = readings();
    await testEngine(home)("story.check", [SCENES[0], "Tom slept."]);
    expect(read()).toEqual(["Tom slept."]);
  });

  it("and edited equals a fresh reading, in every view", async () => {
    const LINES = [
      "Ana found a key.",
      "She gave it to Tom.",
      "“I lost my hat,” he said.",
      "“Take mine, Tom.”",
      "\n\n",
      "Mrs. Hale had grey hair.",
      "The old woman smiled.",
      "I was Ana’s brother.",
      "Tom died.",
    ];
    const line = fc.constantFrom(...LINES);
    const book = fc.array(fc.array(line, { minLength: 1, maxLength: 6 }), { minLength: 1, maxLength: 3 });
    const [home, other] = [homeWithKnowledge(), homeWithKnowledge()];
    const [writing, reopened, fresh] = [testEngine(home), testEngine(home), testEngine(other)];
    let run = 0;
    await fc.assert(
      fc.asyncProperty(book, fc.nat(), line, async (before, place, added) => {
        // No two runs share a scene, so that nothing is remembered of the last.
        const opening = `It rained for ${++run} days.`;
        const scenesOf = (texts) =>
          texts.map((lines, at) => ({ id: `${run} ${at}`, text: [opening, ...lines].join(" ") }));
        const after = scenesOf(before.with(0, before[0].toSpliced(place % (before[0].length + 1), place % 2, added)));
        await writing("story.follow", scenesOf(before));
        const expected = await everything(fresh, after);
        expect(await everything(writing, after)).toEqual(expected);
        // A search does not wait for the edited scene to be left alone before it is stored.
        await writing("story.ask", after, [], { question: "rain" });
        expect(await everything(reopened, after)).toEqual(expected);
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  it.each([
    ["a row", (home) => inIndex(home, "UPDATE scenes SET detail = substr(detail, 2)")],
    [
      "the file",
      (home) => {
        const folder = path.join(home, "cache");
        for (const name of readdirSync(folder).filter((one) => one.startsWith("books")))
          writeFileSync(path.join(folder, name), "?".repeat(9000));
      },
    ],
  ])("is read again if %s of the index is damaged", async (_, damage) => {
    const [first, home] = [scratchFolder(), scratchFolder()];
    const expected = await testEngine(first)("story.check", SCENES);
    await mkdir(path.join(home, "cache"));
    await inIndex(first, `VACUUM INTO '${path.join(home, "cache", "books-1.sqlite")}'`);
    await damage(home);
    const read = readings();
    expect(await testEngine(home)("story.check", SCENES)).toEqual(expected);
    expect(read()).toEqual(SCENES);
  });
});

it("keeps one version of a scene, however often it is saved, and none that is being typed", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const home = scratchFolder();
  const engine = testEngine(home);
  for (const text of ["Ana ran.", "Ana ran home.", "Ana ran.", "Ana ran home fast."]) {
    await engine("story.follow", text);
    vi.runAllTimers();
  }
  await engine("story.bible", "Ana ran home fast. She", [], { soFar: true });
  vi.runAllTimers();
  vi.useRealTimers();
  await expect
    .poll(() => inIndex(home, "SELECT end FROM scenes LEFT JOIN passages USING (hash)"), { timeout: 60_000 })
    .toEqual([{ end: 18 }]);
});
