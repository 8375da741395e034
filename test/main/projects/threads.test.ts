/** Threads, clues, payoffs and who learns a secret are the writer's own data, and nothing done to a scene loses them. */
import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { readProject } from "../../../src/main/projects";
import { wordsAt } from "../../../src/shared/marked-words";
import { flatten, type NewProject } from "../../../src/shared/project";
import { bytesUnder, editJson, prose, room, type Room, scratch, windowOn } from "./room";

const PARAGRAPHS = ["Mara hid the key under the stair.", "Years went by.", "The key opened the well."];
const TEXT = PARAGRAPHS.join("\n\n");
const wordsOf = (sentence: string) => wordsAt(TEXT, { start: TEXT.indexOf(sentence), end: TEXT.indexOf(sentence) })!;

const SECRET = { id: "well", name: "The well", kind: "secret" as const, note: "Who is in it", knownBy: ["Mara"] };
const BOOK: NewProject = {
  title: "Keys",
  threads: [SECRET, { id: "love", name: "Love" }],
  manuscript: [
    {
      id: "hall",
      kind: "scene",
      prose: prose(...PARAGRAPHS),
      threads: ["well"],
      declined: ["love"],
      marks: [
        { id: "key", kind: "clue", threadId: "well", note: "The key", words: wordsOf("Mara hid") },
        { id: "opened", kind: "payoff", clueId: "key", words: wordsOf("The key opened") },
        { id: "tom", kind: "learning", threadId: "well", who: "Tom" },
      ],
    },
    { id: "inn", kind: "scene", prose: prose("The inn was full."), threads: ["love"] },
  ],
};

/** Each scene in the manuscript as its tags and its marks: "well: key opened". */
async function outline({ ask }: Room): Promise<string[]> {
  const { manuscript } = await ask("projects.open");
  return flatten(manuscript).map(
    ({ threads, marks }) => `${threads.join(" ")}: ${marks.map(({ id }) => id).join(" ")}`,
  );
}
const WHOLE = ["well: key opened tom", "love: "];

async function split({ ask }: Room, offset: number) {
  const { version } = await ask("scenes.read", { id: "hall" });
  return ask("binder.split", { id: "hall", version, offset });
}

it("sends each mark with its words through a split, and brings them together in a merge", async () => {
  const here = await room(BOOK);
  const { project } = await split(here, TEXT.indexOf("The key opened"));
  expect(await outline(here)).toEqual(["well: key tom", "well: opened", "love: "]);
  expect(project.manuscript[1]?.marks[0]?.words).toMatchObject({ start: 0, text: PARAGRAPHS[2], before: "" });

  await here.ask("binder.merge", { id: "hall" });
  const [merged] = (await here.ask("binder.merge", { id: "hall" })).project.manuscript;
  expect(await outline(here)).toEqual(["well love: key tom opened"]);
  expect(merged?.marks[2]?.words?.start).toBe(TEXT.indexOf("The key opened"));
  expect(merged?.declined).toEqual([]);
});

it("splits by where a sentence is now, though it has been edited since it was marked", async () => {
  const here = await room(BOOK);
  await here.type("hall", "It began to snow.", "Ines hid the key under the stair.", ...PARAGRAPHS.slice(1));
  await split(here, "It began to snow.".length);
  expect(await outline(here)).toEqual(["well: tom", "well: key opened", "love: "]);
});

it("brings them back from the bin, and from History once the bin has been emptied", async () => {
  const here = await room(BOOK);
  await here.ask("binder.bin", { id: "hall" });
  await here.ask("binder.restore", { id: "hall" });
  expect(await outline(here)).toEqual(WHOLE);

  await here.ask("history.take", { name: "Whole" });
  const snapshot = (await here.ask("history.list"))[0]!.id;
  await here.ask("binder.bin", { id: "hall" });
  await here.ask("binder.emptyBin");
  await here.ask("history.restore", { snapshot, scenes: ["hall"] });
  expect(await outline(here)).toEqual(WHOLE);
});

it("shows their changes in History, and restores them while keeping a newer thread", async () => {
  const here = await room(BOOK);
  await here.ask("history.take", { name: "Whole" });
  const snapshot = (await here.ask("history.list"))[0]!.id;
  await here.ask("projects.update", { threads: [{ id: "debt", name: "The debt" }] });
  await here.ask("binder.update", { id: "hall", changes: { threads: [], marks: [] } });

  const { then, now } = (await here.ask("history.compareDetails", { snapshot }))!;
  const lines = ["Secret: The well", "Thread: The well", "Learnt by Tom", `Clue: The well: The key: ${PARAGRAPHS[0]}`];
  expect(lines.filter((line) => then.includes(line) && !now.includes(line))).toEqual(lines);

  const { project } = await here.ask("history.restoreDetails", { snapshot });
  expect(project.threads).toMatchObject([SECRET, { id: "love" }, { id: "debt" }]);
  expect(await outline(here)).toEqual(WHOLE);
});

it("has them in a backup and in a duplicate", async () => {
  const here = await room(BOOK);
  await here.ask("backups.take");
  const backup = (await here.ask("backups.list")).backups[0]!.id;
  const original = await readProject(here.folder);
  for (const copy of [await here.ask("backups.restore", { backup }), await here.ask("library.duplicate")]) {
    const { threads, manuscript } = await readProject(copy.folder);
    expect(threads).toMatchObject([SECRET, { id: "love" }]);
    expect(manuscript).toEqual(original.manuscript);
  }
});

it("keeps both sides' threads and marks when a sync client leaves two copies of the binder", async () => {
  const here = await room(BOOK);
  const rival = here.file("project (conflicted copy).json");
  fs.copyFileSync(here.file("project.json"), rival);
  editJson(rival, ({ threads, binder: [hall] }) => {
    threads.push({ id: "debt", name: "The debt" });
    Object.assign(threads[0], { note: "It is dry", knownBy: ["Odile"] });
    hall.marks[0].note = "A brass key";
    hall.marks[1].words.start++;
    hall.marks.push({ id: "ann", kind: "learning", threadId: "well", who: "Ann" });
  });
  const { threads, manuscript } = await here.ask("projects.open");
  expect(threads).toMatchObject([
    { note: "Who is in it\n\nIt is dry", knownBy: ["Mara", "Odile"] },
    { id: "love" },
    { id: "debt" },
  ]);
  expect(await outline(here)).toEqual(["well: key opened tom ann", "love: "]);
  expect(manuscript[0]?.marks[0]).toMatchObject({ note: "The key\n\nA brass key" });
});

it("opens a project that has no threads without changing a byte of it", async () => {
  const { ask, folder } = windowOn(path.join(scratch(), "book"));
  fs.cpSync(path.join(__dirname, "../../fixtures/format-2"), folder, { recursive: true });
  const before = bytesUnder(folder);
  const { threads, manuscript } = await ask("projects.open");
  expect([...threads, ...flatten(manuscript).flatMap(({ marks }) => marks)]).toEqual([]);
  expect(bytesUnder(folder)).toMatchObject(before);
});
