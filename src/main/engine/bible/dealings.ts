import type { Entity, World } from "../reader";
import { type Book, type BookSentence, type Member, remembered } from "../book";

/** Two who take part in one event, or one of whom speaks to the other. */
export interface Dealing extends BookSentence {
  between: [Member, Member];
}

const pairsIn = remembered((world: World) =>
  world.sentences().flatMap((sentence) => {
    const deeds = sentence.events.map(({ participants }) => participants.flatMap(({ entity }) => entity ?? []));
    const talks = sentence.speeches
      .filter(({ start }) => /["“‘'«]/.test(sentence.text.charAt(start)))
      .map(({ speaker, hearer }) => [speaker, hearer]);
    return [...deeds, ...talks].flatMap((party) => {
      const [first, ...others] = party.filter((one): one is Entity => one !== undefined && one.kind !== "idea");
      return others.map((other) => ({ sentence, first: first!, other }));
    });
  }),
);

export const dealingsIn = remembered((book: Book) =>
  book.scenes.flatMap((scene) =>
    pairsIn(scene.world).flatMap(({ sentence, first, other }): Dealing[] => {
      const [one, two] = [book.who(scene, first), book.who(scene, other)];
      return one && two && one !== two ? [{ scene, sentence, between: one.id < two.id ? [one, two] : [two, one] }] : [];
    }),
  ),
);
