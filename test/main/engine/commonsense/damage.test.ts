import { closeSync, copyFileSync, openSync, statSync, truncateSync, writeFileSync, writeSync } from "node:fs";
import path from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { Mirror } from "../../../../src/main/engine/commonsense";
import { loadWordNet } from "../../../../src/main/engine/commonsense/wordnet";
import { TEST_HOME } from "../../../models";
import { scratchFolder } from "../../../scratch";

// All of WordNet takes seconds to load, and one edge shows as well that the mirror was rebuilt.
vi.mock("../../../../src/main/engine/commonsense/wordnet", () => ({
  loadWordNet: vi.fn((database) => database.insert("edges", [["oar", "PartOf", "boat", "n", "WordNet", 1]])),
}));

const PAGE = 4096;

/** The schema stays whole, so that the damage shows only at a query. */
function overwriteTables(file: string): void {
  const handle = openSync(file, "r+");
  const length = statSync(file).size - PAGE;
  writeSync(handle, Buffer.alloc(length, 0xff), 0, length, PAGE);
  closeSync(handle);
}

it.each([
  ["is not a database", (file) => writeFileSync(file, "Not a database. ".repeat(100))],
  ["is empty", (file) => truncateSync(file, 0)],
  ["is cut short", (file) => truncateSync(file, 100 * PAGE)],
  ["has damaged tables", overwriteTables],
])("names and rebuilds, once, a mirror that %s", async (_, damage) => {
  const folder = scratchFolder();
  const file = path.join(folder, "mirror-1.sqlite");
  copyFileSync(path.join(TEST_HOME, "knowledge", "mirror-1.sqlite"), file);
  damage(file);
  const said = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => (said.mockRestore(), void vi.mocked(loadWordNet).mockClear()));

  const mirror = await Mirror.open(folder);
  const [sources, related] = await Promise.all([mirror.sources(), mirror.related("oar"), mirror.neighbours("oar")]);
  await mirror.close();
  expect([sources, related]).toMatchObject([[{ source: "WordNet", edges: 1 }], [{ end: "boat" }]]);
  expect(said.mock.calls).toEqual([[expect.stringContaining(`${file} was damaged`)]]);
  expect(loadWordNet).toHaveBeenCalledOnce();
});
