/** A result belongs to the scene and the text that asked for it. The test answers for the writer, to choose the moment. */
import { expect, it } from "vitest";
import { eventually, useApp } from "./app";
import { answerForWriter, type Question } from "./stand-in";
import { scene } from "./stories";

const app = useApp("chromium");
const asking = answerForWriter(app);

const OPENING = "Ada came home late. The door was locked.";
const FOUND = "She found the key.";
const SUGGESTIONS = [
  {
    text: FOUND,
    aim: { goalId: "key", meets: true },
    path: { from: "door", steps: [{ relation: "has", concept: "lock" }] },
  },
  { text: '"Tom," she called.', aim: null, path: null },
];
const open = (title: string) =>
  app.open({
    title,
    manuscript: [{ ...scene("Door", OPENING), goals: [{ id: "key", text: "Ada finds the key." }] }, scene("Hall")],
  });
const options = () => app.page.getByRole("option");

async function suggest(): Promise<Question> {
  const question = await asking("Mod+Enter");
  question.reply("result", SUGGESTIONS);
  await options().first().waitFor();
  return question;
}

it("shows each suggestion's goal and path", async () => {
  await open("Reasons");
  await suggest();
  expect(await options().locator(".reason").allTextContents()).toEqual([
    "Meets Ada finds the key.door has → lock",
    "Follows from the scene",
  ]);
  await app.press("ArrowDown", "Tab");
  expect(await app.paragraphs()).toEqual([`${OPENING} “Tom,” she called.`]);
});

it("drops a suggestion that comes after the writer has typed, undone or changed scene", async () => {
  await open("Too late");
  for (const interrupt of [() => app.type(" It"), () => app.press("Mod+z"), () => app.goTo("Hall")]) {
    const question = await asking("Mod+Enter");
    await interrupt();
    question.reply("result", SUGGESTIONS);
    await app.saved();
    expect(await app.page.locator(".suggestions, .ghost").count()).toBe(0);
  }
  expect(await app.paragraphs()).toEqual([""]);
  await app.goTo("Door");
  expect(await app.editor.textContent()).toBe(OPENING);
});

it("writes into an empty scene", async () => {
  await open("Empty");
  await app.goTo("Hall");
  expect((await suggest()).input.open.text).toBe("");
  await options().first().click();
  expect(await app.paragraphs()).toEqual([FOUND]);
});

it("asked mid-word, writes after that sentence, a word at a time if wished, and undoes", async () => {
  await open("Joining");
  await app.select("ho");
  await app.press("ArrowRight");
  expect((await suggest()).input.open.text).toBe("Ada came home late.");
  await app.press("Mod+ArrowRight");
  expect(await app.paragraphs()).toEqual(["Ada came home late. She The door was locked."]);
  await app.press("Tab");
  expect(await app.paragraphs()).toEqual([`Ada came home late. ${FOUND} The door was locked.`]);
  await app.press("Mod+z", "Mod+z");
  expect(await app.paragraphs()).toEqual([OPENING]);
});

const drafted = (text: string, met: boolean) => ({
  sentences: [{ text, startsParagraph: false }],
  goals: [{ id: "key", met }],
});

it("keeps a draft with its scene, to be read before it goes in where it was asked for", async () => {
  await open("Drafting");
  const first = await asking("Mod+Shift+Enter");
  await app.type(" A dog barked.");
  await app.goTo("Hall");
  first.reply("result", drafted("She looked about.", false));
  expect(await app.page.getByRole("region", { name: "Draft" }).count()).toBe(0);

  await app.goTo("Door");
  await app.page.getByText("Stopped after 1 sentence, with 1 goal unmet.").waitFor();
  await app.button("Keep going").focus();
  const second = await asking("Enter");
  expect(second.input.open.text).toBe(`${OPENING} She looked about.`);
  second.reply("result", drafted(FOUND, true));
  await app.button("Add to the scene").waitFor();
  expect(await app.paragraphs()).toEqual([`${OPENING} A dog barked.`]);

  await app.button("Add to the scene").click();
  expect(await app.paragraphs()).toEqual([`${OPENING} She looked about. ${FOUND} A dog barked.`]);
  await app.press("Mod+z");
  expect(await app.paragraphs()).toEqual([`${OPENING} A dog barked.`]);
  await app.command("History…");
  await app.page.getByText("Before adding a draft").first().waitFor();
  await app.press("Escape");
});

it("stops a draft on Escape, and can keep what it has as an alternative", async () => {
  await open("Stopping");
  (await asking("Mod+Shift+Enter")).reply("progress", drafted(FOUND, true).sentences);
  await app.page.locator(".draft-text").waitFor();
  await app.press("Escape");
  await app.button("Keep as an alternative").click();
  expect(await app.paragraphs()).toEqual([OPENING]);
  await app.button("Compare").click();
  await app.button("Swap it in").click();
  await eventually(() => app.paragraphs()).toEqual([`${OPENING} ${FOUND}`]);
});

it("gives alternatives plain names however often they are swapped, and renames one", async () => {
  await open("Names");
  const names = () => app.page.getByRole("region", { name: "Alternatives" }).locator("b").allTextContents();
  const choose = async (name: string, entry: string) => {
    await app.button(`More for ${name}`).click();
    await app.page.getByRole("menuitem", { name: entry }).click();
  };
  await app.command("Keep this version as an alternative…");
  await app.answer("Short");
  await choose("Short", "Swap it in");
  await choose("Version 1", "Swap it in");
  await choose("Version 2", "Rename…");
  await app.answer("Before the storm");
  await eventually(names).toEqual(["Before the storm"]);
});

it("opens “Why this?” on F1 while suggestions are shown, and the keys otherwise", async () => {
  await open("Help");
  await suggest();
  await app.press("F1");
  await app.page.getByRole("dialog", { name: "Why this?" }).waitFor();
  expect(await app.page.getByRole("dialog").count()).toBe(1);
  await app.press("Escape");
  await app.page.locator(".ProseMirror:focus").waitFor();
  await app.press("Escape", "F1");
  await app.page.getByRole("dialog", { name: "Keyboard" }).waitFor();
  await app.press("Escape");
});

const weighed = (text: string, faults: string[] = []) => ({
  text,
  beliefs: ["Ada · find · key"],
  meets: ["key"],
  nearness: 1,
  faults,
  merit: 1,
  rejection: null,
});

it("drafts at a pace and under an instruction, says why a sentence won, and redrafts after it", async () => {
  await open("Pacing");
  await app.page.getByLabel("Pace").selectOption("300");
  await app.page.getByLabel("Just this once").fill("Make it tense");
  const first = await asking("Enter");
  expect(first.input).toMatchObject({ words: 300, instruction: "Make it tense" });
  const why = [weighed("She looked about."), weighed("She looks about.", ["wrong tense"])];
  const sentences = [
    { text: "She looked about.", startsParagraph: false, why },
    { text: FOUND, startsParagraph: true, meets: ["key"] },
  ];
  first.reply("result", { sentences, goals: [{ id: "key", met: true }] });

  await app.button("She looked about.").click();
  await app.button("Why this?").click();
  expect(await app.page.getByRole("list", { name: "Candidates" }).textContent()).toMatch(
    /Chosen.*Ada · find · key.*Passed over: wrong tense/,
  );
  await app.press("Escape");
  const second = await asking(() => app.button("Redraft after this").click());
  expect(second.input).toMatchObject({
    open: { text: `${OPENING} She looked about.` },
    goals: [{ id: "key" }],
    words: 297,
  });
  second.reply("result", drafted("The key lay there.", true));
  await app.button("Add to the scene").click();
  expect(await app.paragraphs()).toEqual([`${OPENING} She looked about. The key lay there.`]);
  expect(await app.page.getByLabel("Just this once").inputValue()).toBe("");
});

it("finishes a sentence, and bridges into the text after the caret", async () => {
  await open("Gaps");
  await app.type(" She felt under the ");
  const begun = await asking("Mod+Enter");
  expect(begun.input.midSentence).toBe(true);
  begun.reply("result", [{ text: " mat.", continues: true, aim: null, path: null }]);
  await options().first().click();
  await app.select("late");
  const gap = await asking(() => app.command("Bridge to the text after the caret"));
  expect(gap.input).toMatchObject({
    open: { text: "Ada came home late." },
    following: " The door was locked. She felt under the mat.",
  });
  gap.reply("result", { sentences: [{ text: "She climbed the steps.", startsParagraph: false }], goals: [] });
  await app.button("Add to the scene").click();
  expect(await app.paragraphs()).toEqual([
    "Ada came home late. She climbed the steps. The door was locked. She felt under the mat.",
  ]);
});

it("rewrites the selected sentence, marks only the new words, and undoes in one step", async () => {
  await open("Rewriting");
  await app.select("door");
  const question = await asking(() => app.command("Rewrite longer…"));
  expect(question.input).toMatchObject({ passage: "The door was locked.", length: "longer" });
  question.reply("result", { changes: [{ start: 0, end: 20, text: "The heavy door was bolted." }], left: [] });
  await app.button("Replace").click();
  await eventually(() => app.paragraphs()).toEqual(["Ada came home late. The heavy door was bolted."]);
  expect(await app.editor.locator("[data-generated]").allTextContents()).toEqual(["heavy ", "bolted"]);
  await app.press("Mod+z");
  expect(await app.paragraphs()).toEqual([OPENING]);
});

it("adds a goal that commonsense offers", async () => {
  await open("Ideas");
  const path = { from: "door", steps: [{ relation: "is used for", concept: "enter house" }] };
  (await asking(() => app.button("What could happen next?").click())).reply("result", [
    { text: "Ada enters the house.", path },
  ]);
  await app.page.getByText("door is used for → enter house").waitFor();
  await app.button("Add the goal: Ada enters the house.").click();
  expect((await asking("Mod+Shift+Enter")).input.goals).toMatchObject([
    { id: "key" },
    { text: "Ada enters the house." },
  ]);
});

it("steers by a story's goal only from its chapter, and always by what must not happen", async () => {
  const chapter = (title: string, ...children) => ({
    id: title.toLowerCase(),
    kind: "chapter" as const,
    title,
    children,
  });
  await app.open({
    title: "Scopes",
    goals: [
      { id: "sail", text: "Ada sails away." },
      { id: "fire", text: "Ada must not burn the house." },
    ],
    manuscript: [chapter("One", scene("Door", OPENING)), chapter("Two", scene("Hall", "Ada waited."))],
  });
  await app.page.getByText("Kept so far.").waitFor();
  await app.page.getByLabel("Steers from").selectOption("two");
  const steering = async () => (await asking("Mod+Enter")).input.goals.map(({ id }) => id);
  expect(await steering()).toEqual(["fire"]);
  await app.goTo("Hall");
  expect(await steering()).toEqual(["sail", "fire"]);
  await app.type(" Then she burned the house.");
  await app.page.getByText("This happens, but must not.").waitFor();
});

it("offers an empty project openings from a premise", async () => {
  await app.newProject("Blank");
  await app.page.getByLabel("start from a premise").fill("A locksmith is locked out.");
  const question = await asking("Enter");
  expect(question.input.synopsis).toBe("A locksmith is locked out.");
  question.reply("result", SUGGESTIONS);
  await options().first().click();
  expect(await app.paragraphs()).toEqual([FOUND]);
});
