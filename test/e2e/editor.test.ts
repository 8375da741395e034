import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { eventually, useApp } from "./app";
import { ferryStory, scene } from "./stories";

const app = useApp();

/** The scene's markup, without the spelling underlines. */
const html = async () => (await app.editor.innerHTML()).replace(/<span class="misspelt"[^>]*>([^<]*)<\/span>/g, "$1");

const paste = (type: string, data: string) =>
  app.editor.evaluate(
    (editor, [type, data]) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData(type!, data!);
      editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    },
    [type, data],
  );

it("writes italics, bold, a block quote and a scene break to Markdown", async () => {
  const folder = await app.open({ title: "Formats", manuscript: [scene("One")] });
  for (const [key, word] of [
    ["Mod+i", "soft"],
    ["Mod+b", "loud"],
  ]) {
    await app.press(key!);
    await app.type(word!);
    await app.press(key!);
    await app.type(", ");
  }
  await app.type("plain");
  await app.press("Mod+Shift+8");
  await app.type("Dear Ada");
  await app.press("Mod+Shift+9");
  await app.saved();
  expect(readFileSync(path.join(folder, "scenes/one.md"), "utf8")).toBe(
    "*soft*, **loud**, plain\n\n* * *\n\n> Dear Ada\n",
  );
});

it("curls quotes and joins dashes, in the project's style, and Backspace takes one back", async () => {
  await app.newProject("Quotes");
  await app.type(`"'Tis the '90s--" 6"`);
  await app.press("Backspace", "Enter");
  await app.command("Project settings…");
  await app.page.getByLabel("Quotes for speech").selectOption("single");
  await app.press("Escape");
  await app.type(`"Isn't it?"`);
  expect(await app.paragraphs()).toEqual([`“’Tis the ’90s—” 6"`, "‘Isn’t it?’"]);
});

it.each([
  [
    "Word",
    `<html><head><style>p.MsoNormal{color:red}</style></head><body><!--StartFragment-->
     <p class=MsoNormal style='margin:0;mso-bidi-font-weight:bold'>She <i style='mso-bidi-font-style:normal'>ran</i><span class=MsoCommentReference>[A1]</span>
home.<o:p></o:p></p><p class=MsoNormal><o:p>&nbsp;</o:p></p>
     <p class=MsoListParagraph><span style='mso-list:Ignore'>1.</span><b><span style='color:red'>Fast</span></b></p><!--EndFragment--></body></html>`,
  ],
  [
    "Google Docs",
    `<b style="font-weight:normal"><p><span style="font-weight:400">She </span><span style="font-style:italic">ran</span><span> home.</span></p><br><p><span style="font-weight:700">Fast</span></p></b><br class="Apple-interchange-newline">`,
  ],
  ["a table", `<table><tr><th>She <i>ran</i> home.</th><td> </td><td style="font-weight:bold">Fast</td></tr></table>`],
  ["a table’s row", `<meta charset="utf-8"><tr><td><p>She <i>ran</i> home.</p></td><td><b>Fast</b></td></tr>`],
  [
    "the web",
    `<h2>She <a href="/x"><em>ran</em></a> home.<img src="x" onerror="alert(1)"><script>alert(1)</script></h2><ul><li><strong>Fast</strong><button>Share</button></li></ul>`,
  ],
])("keeps only the words and their emphasis from %s", async (source, pasted) => {
  await app.newProject(`From ${source}`);
  await paste("text/html", pasted);
  expect(await html()).toBe("<p>She <em>ran</em> home.</p><p><strong>Fast</strong></p>");
});

it("keeps room under the caret through a long run of typing", async () => {
  const lines = Array.from({ length: 40 }, () => "The tide came in.");
  await app.open({ title: "Room", manuscript: [scene("One", ...lines)] });
  await app.press("Mod+End");
  await app.type(" And then it went out again".repeat(12));
  const room = await app.editor.evaluate(
    (editor) =>
      editor.closest(".scroller")!.getBoundingClientRect().bottom -
      getSelection()!.getRangeAt(0).getBoundingClientRect().bottom,
  );
  expect(room).toBeGreaterThan(80);
});

const withGenerated = (title: string) => ({
  title,
  manuscript: [
    {
      ...scene("One"),
      prose: [
        {
          kind: "paragraph" as const,
          runs: [{ text: "Mine. " }, { text: "The tide turned.", generated: true as const }],
        },
      ],
    },
    scene("Two", "More."),
  ],
});
const generated = () => app.editor.locator("[data-generated]").allTextContents();

it("takes an input method's text as the writer's own, even inside a generated sentence", async () => {
  await app.open(withGenerated("Composing"));
  await app.select("tide");
  await app.press("ArrowRight");
  const input = await app.page.context().newCDPSession(app.page);
  for (const text of ["う", "うみ"])
    await input.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  await input.send("Input.insertText", { text: "海" });
  await eventually(() => app.paragraphs()).toEqual(["Mine. The tide海 turned."]);
  await eventually(generated).toEqual(["The tide", " turned."]);
});

it("keeps generated words marked through typing, cut and paste and reopening, and shows their share", async () => {
  await app.open(withGenerated("Authors"));
  await app.page.getByText("3 words by Throughline, 75%").waitFor();
  await app.select("tide");
  await app.type("wind");
  expect(await generated()).toEqual(["The ", " turned."]);
  await app.press("Mod+a", "Mod+x");
  await app.goTo("Two");
  await app.press("Enter", "Mod+v");
  await app.restart();
  await app.opened("Authors");
  expect(await app.paragraphs()).toEqual(["More.", "Mine. The wind turned."]);
  expect(await generated()).toEqual(["The ", " turned."]);
});

it("keeps each scene's undo while the writer is in another", async () => {
  await app.open(ferryStory("Undo"));
  await app.type(" Again.");
  await app.goTo("Deck");
  await app.type(" At last.");
  await app.goTo("Quay");
  await app.press("Mod+z");
  expect((await app.paragraphs())[1]).toBe("The boat was late.");
  await app.goTo("Deck");
  expect(await app.paragraphs()).toEqual(["Ada boarded the boat. At last."]);
});

it("counts the scene, the day and the book against their targets, and no dash as a word", async () => {
  await app.open({ ...ferryStory("Counts"), settings: { dayTarget: 100, bookTarget: 5000 } });
  await app.type(" Late--very late - again.");
  await app.command("Scene details");
  await app.page.getByLabel("Target in words").fill("800");
  for (const count of ["13 of 800 words in this scene", "4 of 100 words", "21 of 5,000 words"]) {
    await app.page.getByText(count).waitFor();
  }
});

it("keeps an alternative with its scene, to compare and swap", async () => {
  await app.open({ title: "Alternatives", manuscript: [scene("One", "The boat was late.")] });
  await app.command("Keep this version as an alternative…");
  await app.answer("Late");
  await app.select("late");
  await app.type("early");
  await app.saved();
  await app.restart();
  await app.command("Scene details");
  await app.button("Compare").click();
  await eventually(() => app.page.locator(".word-diff.passage :is(del, ins)").allTextContents()).toEqual([
    expect.stringContaining("early"),
    expect.stringContaining("late"),
  ]);
  await app.button("Swap it in").click();
  await eventually(() => app.paragraphs()).toEqual(["The boat was late."]);
  await app.button("Compare").click();
  await app.button("Swap it in").click();
  await eventually(() => app.paragraphs()).toEqual(["The boat was early."]);
});
