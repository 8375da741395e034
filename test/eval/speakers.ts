/** Who speaks, through the reader and the cast, on passages kept out of the speaker model's training. */
import path from "node:path";
import { HELD_OUT, labelledPassages } from "../../models/speakers/recipe/labels";
import { litbankPassages } from "../../models/speakers/recipe/litbank";
import { Book, ReadText } from "../../src/main/engine/book";
import { Lexicon } from "../../src/main/engine/commonsense";
import { Reader } from "../../src/main/engine/reader";
import { best, distinct, grouped } from "../../src/shared/lists";
import { unpacked } from "../data";
import { SHIPPED, TEST_HOME } from "../models";

/** Whether each labelled quotation has its speaker. A member of the cast is whoever most of their names and nouns are. */
async function marksOf(reader, lexicon, { book: id, text, spoken, whoIs }) {
  const book = new Book([{ id, text, read: ReadText.of(await reader.read(text), lexicon) }], [], lexicon);
  const [scene] = book.scenes;
  const votes = scene.sentences.flatMap(({ start, mentions }) =>
    mentions
      .filter(({ form, entity, quotation }) => form !== "pronoun" || (entity.id === "narrator" && !quotation))
      .map(({ word, entity }) => ({
        member: book.who(scene, entity),
        label: whoIs({ start: start + word.start, end: start + word.end }, entity.name),
      })),
  );
  function labelOf(speaker) {
    const member = book.who(scene, speaker);
    const own = votes.filter((vote) => member && vote.member === member && vote.label);
    return best(
      grouped(own, ({ label }) => label),
      ({ length }) => length,
    )?.[0].label;
  }
  const speeches = scene.sentences.flatMap(({ start, speeches }) =>
    speeches.map((one) => ({ ...one, start: start + one.start, end: start + one.end })),
  );
  return spoken.flatMap(({ start, end, speaker }) => {
    const own = speeches.filter((one) => one.start < end && start < one.end);
    const marks = distinct(own, ({ quotation }) => quotation).map((one) => ({
      isRight: labelOf(one.speaker) === speaker,
      isSure: one.isSure,
    }));
    return marks[0] ?? { isRight: false, isSure: false };
  });
}

const share = (marks) =>
  `${((100 * marks.filter(({ isRight }) => isRight).length) / marks.length).toFixed(1)} of ${marks.length}`;

export async function run() {
  const reader = await Reader.load(path.join(SHIPPED, "reader"), path.join(TEST_HOME, "cache"));
  const lexicon = await Lexicon.load();
  const sets = {
    "Four novels, paragraphs with no plain tag": await labelledPassages(unpacked("novels"), HELD_OUT),
    "LitBank dev, every quotation": litbankPassages(unpacked("litbank"), unpacked("litbank", "openings"), "dev"),
  };
  for (const [name, passages] of Object.entries(sets)) {
    const marks = [];
    for (const passage of passages) marks.push(...(await marksOf(reader, lexicon, passage)));
    console.log(name.padEnd(60), share(marks));
    console.log("  where the reader is sure".padEnd(60), share(marks.filter(({ isSure }) => isSure)));
  }
}
