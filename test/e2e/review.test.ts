/** The review of the cast, after an import and on demand. */
import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { useApp } from "./app";

const app = useApp();
const review = () => app.page.getByRole("dialog", { name: "Review the cast" });

const STORY = `# One

I came down late. I found Tom in the hall. “Good morning, Hanna,” he said to me. I sat down.

It rained.

“Come here, Emily,” said Tom.

Mrs. Ash put down her pen. I waited.
`;

it("asks after an import, takes each answer into the bible, and does not ask again", async () => {
  const file = path.join(app.home, "Ash.md");
  writeFileSync(file, STORY);
  await app.command("Import a manuscript…");
  await app.button("Choose a file…").click();
  await app.choose(file);
  await app.button("Import").click();

  await review().getByRole("region", { name: "Who narrates?" }).getByRole("button", { name: "Hanna" }).click();
  await review().getByRole("button", { name: "Two people" }).click();
  await review().getByText("That is all for now.").waitFor();
  await review().getByRole("button", { name: "Undo" }).click();
  await review().getByRole("button", { name: "One person" }).click();
  await review().getByText("That is all for now.").waitFor();
  await app.button("Done").click();

  await app.press("Mod+3");
  const people = app.page.getByRole("region", { name: "Characters" }).getByRole("button");
  await people.filter({ hasText: /Emily|Mrs. Ash/ }).click();
  expect(await people.count()).toBe(3);
  await app.page
    .getByRole("group", { name: "Other names" })
    .getByRole("button", { name: /Emily|Mrs. Ash/ })
    .waitFor();

  await app.command("Review the cast…");
  await review().getByText("The reader has no questions about this cast.").waitFor();
});
