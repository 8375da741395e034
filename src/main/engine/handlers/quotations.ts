import { NARRATOR_ALIAS } from "../../../shared/bible";
import type { BookInput } from "../../../shared/calls/story";
import { at, best, groupBy, grouped } from "../../../shared/lists";
import type { Job } from "../../../shared/rpc";
import type { SceneSpeakers, Spoken } from "../../../shared/speakers";
import type { Book, Scene } from "../book";
import { isParticular, NARRATOR } from "../reader";
import type { Resources } from "../resources";
import { readBook } from "./book";

/** The narrator is "I", and anyone else goes by whatever the narration most often calls them. */
function namesIn(book: Book, scene: Scene): SceneSpeakers["names"] {
  const people = scene.sentences
    .flatMap(({ mentions }) => mentions)
    .filter(({ entity, quotation }) => !quotation && entity.kind === "character" && isParticular(entity))
    .map(({ entity }) => entity);
  const names = [...groupBy(people, (entity) => book.who(scene, entity))].flatMap(([member, own]) => {
    const usual = best(
      grouped(own, ({ id }) => id),
      ({ length }) => length,
    )!;
    const isNarrator = own.some(({ id }) => id === NARRATOR.id);
    return member ? [[member.id, isNarrator ? NARRATOR_ALIAS : at(usual, -1).name] as const] : [];
  });
  return Object.fromEntries(names);
}

function quotationsIn(book: Book, scene: Scene): Spoken[] {
  const pieces = scene.sentences.flatMap(({ start, speeches }) =>
    speeches.map((speech) => ({ offset: start, speech })),
  );
  return grouped(pieces, ({ speech }) => speech.quotation).map((own) => {
    const [{ offset, speech }, last] = [at(own, 0), at(own, -1)];
    const [start, end] = [offset + speech.start, last.offset + last.speech.end];
    return {
      start,
      end,
      text: scene.text.slice(start, end),
      speaker: book.who(scene, speech.speaker)?.id ?? null,
      standing: speech.isPinned ? "pinned" : speech.isSure ? "sure" : "guessed",
    };
  });
}

export async function quotations(
  resources: Resources,
  input: BookInput & { sceneId: string },
  { signal }: Job,
): Promise<SceneSpeakers> {
  const book = await readBook(resources, { ...input, first: input.sceneId }, { signal });
  const scene = book.scenes.find(({ id }) => id === input.sceneId);
  return scene ? { quotations: quotationsIn(book, scene), names: namesIn(book, scene) } : { quotations: [], names: {} };
}
