/** LitBank's development documents as running text, with their labels as spans of it. */
import path from "node:path";
import { documentAt, documentsIn, rowsOf } from "../../models/speakers/recipe/litbank";
import { unpacked } from "../data";

const KINDS = { PER: "character", ORG: "group", VEH: "thing", FAC: "place", LOC: "place", GPE: "place" };

/** The events' file cuts a few words differently, so it is matched by counting the characters that are not spaces. */
function eventsIn(file: string, text: string): number[] {
  const places = [...text.matchAll(/\S/g)].map(({ index }) => index);
  let counted = 0;
  return rowsOf(file).flatMap(([word, tag]) => {
    const start = places[(counted += word.length) - word.length];
    return tag === "EVENT" ? [start] : [];
  });
}

export function litbank() {
  const folder = unpacked("litbank");
  return documentsIn(folder, "dev").map((name) => {
    const document = documentAt(folder, unpacked("litbank", "openings"), name);
    return {
      ...document,
      events: eventsIn(path.join(folder, "events", "tsv", `${name}.tsv`), document.text),
      mentions: document.mentions.map((mention) => ({ ...mention, kind: KINDS[mention.kind] })),
    };
  });
}
