import type { Bible, BiblePage, CastMention } from "../../../shared/bible";
import type { BookInput } from "../../../shared/calls/story";
import { at, sum } from "../../../shared/lists";
import type { Job } from "../../../shared/rpc";
import { dealingsIn, pageOf, restruckIn } from "../bible";
import { add, type Book, type Member } from "../book";
import { NARRATOR } from "../reader";
import type { Resources } from "../resources";
import { readBook } from "./book";
import { ownFactsIn } from "./continuity";

/** How many mentions put a member among the main ones: a few, or one for so many sentences of the book. */
const MAIN = { named: { least: 1, sentences: 600 }, other: { least: 2, sentences: 250 } };

function isMinor(book: Book, member: Member): boolean {
  const { least, sentences } = member.isNamed ? MAIN.named : MAIN.other;
  const isSeldom = member.mentions < least + Math.floor(book.length / sentences);
  return !member.entry && (isSeldom || (member.kind === "group" && !member.isNamed));
}

/** "The stranger" recurs as one person. "A servant", brought in anew in scene after scene, is many. */
function isPassing(book: Book, member: Member): boolean {
  if (member.entry || member.isNamed || member.id === NARRATOR.key || !/^(character|group)$/.test(member.kind))
    return false;
  const arrivals = [...member.appearances.values()].filter((tallies) => tallies.some(({ isNew }) => isNew)).length;
  return isMinor(book, member) || (arrivals > 1 && 3 * arrivals > member.appearances.size);
}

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
        minor: isMinor(book, member) || isPassing(book, member),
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
