import { strFromU8, unzipSync } from "fflate";
import type { z } from "zod";
import { writeManuscript } from "../../../src/main/formats";
import { ExportChoices } from "../../../src/shared/exchange";
import { type NewProject, ProjectContent } from "../../../src/shared/project";
import { A, B, C, prose } from "./files";

export const GENERATED = "The rain had not let up since Tuesday.";

/** A small book with a little of everything that a project can hold. */
export const BOOK: NewProject = {
  title: "Salt & <Sea>",
  settings: { author: "Odile Marsh" },
  goals: [{ id: "g", text: "Odile follows the carts." }],
  manuscript: [
    {
      kind: "chapter",
      title: "Prologue",
      children: [{ id: "s0", kind: "scene", prose: prose("Nobody remembers who dug the first pan.") }],
    },
    {
      id: "out",
      kind: "chapter",
      title: "1. Going Out",
      children: [
        {
          id: "s1",
          kind: "scene",
          title: "Dawn",
          prose: prose(
            A,
            `She had ‹meant› to {wave at them}. [[${GENERATED}]]`,
            "> Salt for the table,\nSalt for the sea",
          ),
          comments: [{ id: "c1", text: "Would she?", author: "Ana" }],
          drafts: [{ id: "d", name: "Colder", prose: prose("She shut the window.") }],
        },
        { id: "s2", kind: "scene", title: "Ford", prose: prose(B, "~", "It took TK hours [check this].") },
        { kind: "scene", leftOut: true, prose: prose("A scene that was set aside.") },
      ],
    },
    { kind: "chapter", title: "Coming Back", children: [{ id: "s3", kind: "scene", title: "Yard", prose: prose(C) }] },
  ],
  notes: [{ kind: "note", title: "Mules", prose: prose("They live forty years.") }],
  bin: [{ kind: "scene", title: "Old start", prose: prose("It was a dark night.") }],
};

export const exported = (choices: z.input<typeof ExportChoices>, project = BOOK) =>
  writeManuscript(ProjectContent.parse(project), ExportChoices.parse(choices));

export const partsOf = (archive: Uint8Array) =>
  Object.fromEntries(Object.entries(unzipSync(archive)).map(([name, bytes]) => [name, strFromU8(bytes)]));
