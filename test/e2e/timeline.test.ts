/** The timeline, from its proposals to the writer's corrections. */
import { expect, it } from "vitest";
import { eventually, useApp } from "./app";
import { scene } from "./stories";

const app = useApp();
const table = () => app.page.getByRole("table", { name: "Story order" });
const storyOrder = () => table().getByRole("rowheader").allTextContents();
const panel = () => app.page.getByRole("complementary", { name: "When and where" });

it("shows the scenes in story order with their ages, and moves one that the writer dates, for good", async () => {
  await app.open({
    title: "Mill",
    manuscript: [
      scene("Return", "On 16 July 1994 Mara stood in the kitchen. Mara was thirty-four."),
      scene("Fire", "Twenty years earlier Mara ran through the orchard."),
      scene("Letter", "Mara sealed the letter."),
    ],
  });
  await app.press("Mod+6");
  await eventually(storyOrder).toEqual(["Fire", "Return", "Letter"]);
  const reading = app.page.getByRole("region", { name: "Reading order" }).getByRole("listitem");
  expect(await reading.allTextContents()).toEqual(["Return", "Fire", "Letter"]);
  await table().getByRole("img", { name: "Mara, about 14" }).waitFor();

  await table().getByRole("button", { name: "Return" }).click();
  expect(await panel().getByLabel("When").getAttribute("placeholder")).toBe("Saturday 16 July 1994");
  await panel().getByText("On 16 July 1994 Mara stood in the kitchen.").first().waitFor();

  await table().getByRole("button", { name: "Letter" }).click();
  await panel().getByLabel("When").fill("march 1984");
  await app.press("Enter");
  await eventually(storyOrder).toEqual(["Fire", "Letter", "Return"]);
  await app.saved();
  await app.restart();
  await app.command("Timeline");
  await table().getByText("march 1984").waitFor();
  await table()
    .getByRole("img", { name: /^Mara, about 2[34]/ })
    .waitFor();
});
