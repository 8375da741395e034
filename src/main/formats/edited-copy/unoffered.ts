/** Differences that cannot be taken as changes. They are named, so that "No changes" is said only when it is so. */
import { gist } from "../../../shared/chapter-names";
import { sum } from "../../../shared/lists";
import { nameOf, type Pairing } from "./pairing";
import type { Proposal } from "./revision";

const some = (count: number, noun: string) => (count > 0 ? [`${count} ${noun}${count === 1 ? "" : "s"}`] : []);

export function unoffered({ sent, copy, divisions, texts, scenes }: Pairing, proposals: Proposal[]): string[] {
  const pieces = divisions.flatMap(({ pieces }) => pieces);
  const known = new Set([...sent.headings, ...scenes.map(({ holder }) => holder.title)].map(nameOf));
  const claimed = new Set(divisions.map(({ holder }) => holder?.id));
  const offered = new Set(proposals.flatMap(({ kind, place }) => (kind === "new-chapter" ? place : [])));
  const added = divisions
    .filter(({ holder, section: { title } }) => title && !holder && !offered.has(title) && !known.has(nameOf(title)))
    .map(({ section }) => `the new heading “${section.title}”`);
  const held = [...texts.keys()].map((place) => sent.scenes[place]!.holder);
  const unheaded = new Set(held.flatMap(({ id, kind }) => (kind === "chapter" && !claimed.has(id) ? id : [])));
  const pages = copy.sections
    .filter(
      ({ kind, title, headed }) => kind === "note" && (headed ?? title === "Footnotes") && !sent.pages.includes(title),
    )
    .map(({ title }) => `the page “${title}”`);
  const isRetitled = sent.title !== "" && copy.title !== "" && gist(copy.title) !== gist(sent.title);
  return [
    ...(isRetitled ? [`the title “${copy.title}”`] : []),
    ...added,
    ...some(unheaded.size, "removed chapter heading"),
    ...some(sum(pieces.map(({ places }) => Math.max(0, places.length - 1))), "removed scene break"),
    ...pages,
  ];
}
