import { expect, it } from "vitest";
import {
  type Corrected,
  type Correction,
  merged,
  putting,
  refuseTaken,
  renamed,
  split,
  undoing,
} from "../../../src/renderer/corrections/edits";
import { castWith } from "../../../src/renderer/reader/cast";
import { withEntries } from "../../../src/shared/book";
import { entry, gathered, member } from "./cast";

const after = (state: Corrected, { entries, setAside = state.setAside }: Correction): Corrected => ({
  bibleEntries: withEntries(state.bibleEntries, entries),
  setAside,
});
const lizzy = member(
  "Lizzy",
  { notes: "Reads in secret.", private: true, facts: [{ id: "f", text: "Can ride." }] },
  "Liz",
);
const eliza = member("Eliza", { notes: "The second sister.", struck: ["age"] });
const state: Corrected = {
  bibleEntries: [lizzy.entry!, eliza.entry!],
  setAside: [{ about: "Lizzy", key: "eyes", reason: "deliberate", note: "" }],
};

it("merges without losing a note, making a private one public or reopening a finding", () => {
  expect(after(state, merged(state, lizzy, eliza))).toMatchObject({
    bibleEntries: [
      {
        ...{ name: "Eliza", aliases: ["Lizzy", "Liz"], struck: ["age"], facts: [{ text: "Can ride." }] },
        ...{ notes: "The second sister.\n\nReads in secret.", private: true },
      },
    ],
    setAside: [{ about: "Eliza" }],
  });
});

it.each([
  ["a merge", merged(state, lizzy, eliza)],
  ["a merge into someone with no entry", merged(state, lizzy, member("Jane"))],
  ["a split", split([lizzy], lizzy, ["Liz"])],
  ["a renaming", renamed(state, lizzy, "Beth")],
  ["a deletion", { entries: { [lizzy.entry!.id]: null } }],
])("undoes %s", (_name, correction) => {
  const changed = after(state, correction);
  const undone = after(changed, undoing(state, correction, changed));
  expect(changed).not.toEqual(state);
  expect([new Set(undone.bibleEntries), undone.setAside]).toEqual([new Set(state.bibleEntries), state.setAside]);
});

it("keeps a note that was typed after the correction that is undone", () => {
  const none = { bibleEntries: [], setAside: [] };
  const strike = putting(entry("Jane", { struck: ["trade"] }));
  const noted = after(none, putting(entry("Jane", { struck: ["trade"], notes: "The eldest." })));
  expect(after(noted, undoing(none, strike, noted)).bibleEntries).toEqual([entry("Jane", { notes: "The eldest." })]);
});

it("refuses a name that is someone else's, or too long to save", () => {
  expect(() => refuseTaken([lizzy, eliza], lizzy, "eliza")).toThrow("merge the two");
  expect(() => renamed(state, lizzy, "L".repeat(201))).toThrow("up to 200 characters");
});

it("shows an entry on its member before the reader has it, and one that the text never mentions", () => {
  const cast = castWith([gathered("Ada"), gathered("Bo")], [entry("Adela", { aliases: ["Ada"] }), entry("Cy")]);
  expect(cast.map(({ name, mentions }) => `${name} ${mentions}`)).toEqual(["Adela 5", "Bo 5", "Cy 0"]);
});
