import type { Bible, BiblePage, CastMention } from "../../../shared/bible";
import type { BookInput } from "../../../shared/calls/story";
import { at, sum } from "../../../shared/lists";
import type { Job } from "../../../shared/rpc";
import { dealingsIn, pageOf, restruckIn } from "../bible";
import { add, isMinor, isPassing, type Member } from "../book";
import type { Resources } from "../resources";
import { readBook } from "./book";
import { ownFactsIn } from "./continuity";

export async function bible(resources: Resources, input: BookInput, { signal }: Job): Promise<Bible> {
  const book = await readBook(resources, input, { signal });
  const counts = new Map<Member, Map<Member, number>>();
  for (const {
    between: [one, other],
  } of dealingsIn(book)) {
    if (one.kind === "character" && other.kind === "character")
      add(counts.get(one) ?? counts.set(one, new Map()).get(one)!, other);
  }
  return {
    cast: book.cast.members
      .filter((member) => !book.isBodyPart(member))
      .map((member) => ({
        id: member.id,
        entryId: member.entry?.id ?? null,
        name: member.name,
        kind: member.kind,
        aliases: member.aliases,
        mentions: member.mentions,
        appearances: Object.fromEntries(
          [...member.appearances].map(([place, tallies]) => [
            at(book.scenes, place).id,
            sum(tallies.map(({ mentions }) => mentions)),
          ]),
        ),
        minor: isMinor(book, member),
        passing: isPassing(book, member),
      })),
    scenes: book.scenes.map(({ id, length, told, digest }) => ({
      id,
      sentences: length,
      viewpoint: told,
      isEnglish: digest.isEnglish,
    })),
    unread: book.unread,
    unreadable: book.unreadable,
    restruck: restruckIn(book),
    dealings: [...counts]
      .flatMap(([one, others]) =>
        [...others].map(([other, count]) => ({ between: [one.id, other.id] as [string, string], count })),
      )
      .sort((a, b) => b.count - a.count),
  };
}

export async function pages(
  resources: Resources,
  input: BookInput & { ids: string[]; at?: number },
  { signal }: Job,
): Promise<BiblePage[]> {
  const book = await readBook(resources, input, { signal });
  const found: BiblePage[] = [];
  for (const member of input.ids.flatMap((id) => book.cast.withId(id) ?? [])) {
    const own = await ownFactsIn(resources, member.entry ? [{ ...member.entry, notes: "" }] : []);
    found.push(pageOf(book, member, own, input.at));
  }
  return found;
}

export async function mentions(
  resources: Resources,
  input: BookInput & { sceneId?: string; id?: string },
  { signal }: Job,
): Promise<CastMention[]> {
  const book = await readBook(resources, { ...input, first: input.sceneId ?? input.first }, { signal });
  const member = input.id === undefined ? undefined : book.cast.withId(input.id);
  const scenes = book.scenes.filter(
    ({ id, place }) => id === (input.sceneId ?? id) && (input.id === undefined || member?.appearances.has(place)),
  );
  return scenes.flatMap((scene) =>
    scene.sentences.flatMap(({ start: offset, mentions }) =>
      mentions.flatMap(({ entity, form, start, end, pinned }): CastMention[] => {
        const id = book.who(scene, entity)?.id ?? null;
        if (input.id === undefined ? id === null && form !== "pronoun" : id !== input.id) return [];
        const span = { start: offset + start, end: offset + end };
        return [{ ...span, sceneId: scene.id, id, text: scene.text.slice(span.start, span.end), form, pinned }];
      }),
    ),
  );
}
