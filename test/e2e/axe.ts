import axe from "axe-core";
import type { App } from "./driver";

/** What axe-core finds that is serious or worse, in the page as it is. */
export async function seriousFaults({ page }: App): Promise<string[]> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => (window as unknown as { axe: typeof axe }).axe.run());
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target.join(" ")}`));
}
