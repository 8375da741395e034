/** A scene as the judge is shown it: a few sentences at a time, with their people named. */
import { at } from "../../../shared/lists";
import { countWords } from "../../../shared/words";
import { type Entity, NARRATOR, type Sentence, spelledOut } from "../reader";
import type { Aliases } from "./likeness";

/** A stretch ends with its paragraph once it has the least, and with its sentence once it has the most. */
const WORDS = { least: 40, most: 70 };

/** Cuts fall at paragraphs where they can, so an edit moves few of them. */
export function stretchesOf(sentences: Sentence[]): Sentence[][] {
  const stretches: Sentence[][] = [];
  let words = Infinity;
  for (const sentence of sentences) {
    if (words >= (sentence.startsParagraph ? WORDS.least : WORDS.most)) {
      stretches.push([]);
      words = 0;
    }
    at(stretches, -1).push(sentence);
    words += countWords(sentence.text);
  }
  return stretches;
}

/** Each passage is two stretches, and overlaps the next by one, so that no exchange is seen only in halves. */
export function passagesOf<Stretch>(stretches: Stretch[]): Stretch[][] {
  if (stretches.length === 1) return [stretches];
  return stretches.slice(1).map((stretch, index) => [at(stretches, index), stretch]);
}

/**
 * The page's own words, but for those whom they leave unnamed: the first pronoun for each becomes their name, and the
 * first thing that each says gets a tag. Whoever a goal knows by another name is called by that one.
 */
export function told(sentences: Sentence[], aliases: Aliases = new Map()): string {
  const mentions = sentences.flatMap((sentence) => sentence.mentions);
  const named = new Set(mentions.filter(({ form }) => form !== "pronoun").map(({ entity }) => entity.id));
  const isNew = (entity: Entity) => entity.id !== NARRATOR.id && named.size < named.add(entity.id).size;
  const aliasOf = ({ id, key }: Entity) => (id === NARRATOR.id ? undefined : aliases.get(key)?.[0]);

  const lines = sentences.map((sentence) => {
    const unknown = sentence.mentions.filter(({ form, entity }) =>
      form === "pronoun" ? isNew(entity) : aliasOf(entity),
    );
    const line = spelledOut({ ...sentence, mentions: unknown }, aliasOf);
    const speaker = sentence.speeches[0]?.speaker;
    return speaker?.named && isNew(speaker) ? `${aliasOf(speaker) ?? speaker.name} said, ${line}` : line;
  });
  const narrator = aliases.get(NARRATOR.key)?.[0];
  return [...(narrator ? [`I am ${narrator}.`] : []), ...lines].join(" ");
}
