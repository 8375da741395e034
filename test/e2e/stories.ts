import type { NewItem, NewProject } from "../../src/shared/project";

/** A scene whose id is its title in lower case. */
export const scene = (title: string, ...paragraphs: string[]): NewItem => ({
  id: title.toLowerCase(),
  kind: "scene",
  title,
  prose: paragraphs.map((text) => ({ kind: "paragraph", runs: [{ text }] })),
});

export const ferryStory = (title: string): NewProject => ({
  title,
  manuscript: [
    {
      kind: "chapter",
      title: "Out",
      children: [
        scene("Quay", "Ada didn’t like the boat.", "The boat was late."),
        scene("Deck", "Ada boarded the boat."),
      ],
    },
    { kind: "chapter", title: "Back", children: [scene("Island", "She didn’t look back.")] },
  ],
  notes: [{ ...scene("Tides", "High water is at six."), kind: "note" }],
});
