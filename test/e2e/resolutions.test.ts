/** Ways for a book to come out, with the writer's answers chosen by the test. */
import { expect, it } from "vitest";
import { eventually, useApp } from "./app";
import { answerForWriter } from "./stand-in";
import { scene } from "./stories";

const app = useApp("chromium");
const asking = answerForWriter(app);

const WILL = { kind: "secret", name: "The forged will" };
const outcomes = (...ways: string[][]) => ({
  looseEnds: [WILL, { kind: "question", name: "Will Ada leave the island?" }],
  resolutions: ways.map((goals) => ({ text: goals.join(" "), goals, paysOff: [WILL], score: 1 })),
});
const listed = (name: string) =>
  eventually(() => app.page.getByRole("list", { name, exact: true }).locator(".passage").allTextContents());

async function showBook(): Promise<void> {
  await asking("Mod+4");
  await app.page.getByRole("radio", { name: "The book" }).check();
}

it("keeps a book's resolutions through a failure and a reload, and drafts one in a new last scene", async () => {
  const [confessed, burnt] = [["Tom confesses.", "Ada forgives Tom."], ["Ada burns the will."]];
  await app.open({
    title: "Will",
    threads: [{ id: "will", ...WILL, kind: "secret" }],
    manuscript: [scene("Quay", "Ada walked down to the quay.")],
  });
  await showBook();
  const first = await asking(() => app.button("Work out three ways").click());
  expect(first.input.threads).toMatchObject([WILL]);
  first.reply("result", outcomes(confessed));
  await app.page.getByText("Pays off The forged will").waitFor();

  (await asking("Mod+Enter")).fail("The model fell over.");
  await app.page.getByText("The model fell over.").waitFor();
  await listed("Resolutions").toEqual([confessed.join(" ")]);
  (await asking("Mod+Enter")).reply("result", outcomes(burnt));
  await listed("Resolutions").toEqual(burnt);
  await app.saved();
  await app.page.reload();
  await app.opened("Will");
  await showBook();
  await listed("Earlier resolutions").toEqual([confessed.join(" ")]);

  await app.button("Make it goals").first().click();
  await app.page.getByRole("listitem", { name: burnt[0] }).waitFor();
  await app.press("Mod+4");
  const draft = await asking(() => app.button("Draft it").last().click());
  expect(draft.input).toMatchObject({ open: { text: "" }, goals: confessed.map((text) => ({ text })) });
});
