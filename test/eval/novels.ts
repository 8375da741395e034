/** Entities, coreference, events and speakers on LitBank, from running text, as the app reads it. */
import { Book, ReadText } from "../../src/main/engine/book";
import { isEvent, phraseOf } from "../../src/main/engine/reader";
import { best } from "../../src/shared/lists";
import { bCubed, clustersOf, conll, f1, overlap } from "./measures";

const depthOf = (word) => (word.head ? 1 + depthOf(word.head) : 0);

/** What the reader makes of a document, in the corpus's terms. LitBank marks no things but vehicles. */
async function readAs(reader, lexicon, { name, text }) {
  const book = new Book([{ id: name, text, read: ReadText.of(await reader.read(text), lexicon) }], [], lexicon);
  const [scene] = book.scenes;
  // A name is whoever the cast says; a description is someone only within its scene.
  const whoIs = (entity) =>
    `${name} ${((entity.named || entity.id === "narrator" || book.who(scene, entity)?.isNamed) && book.who(scene, entity)?.id) || entity.id}`;
  const mentions = scene.sentences.flatMap((sentence) =>
    sentence.mentions.map(({ word, entity, form }) => {
      const { start, end } = phraseOf(word);
      const isVehicle = word.kind === "thing" && lexicon.isA(entity.key.replace(/^.* |\+$/g, ""), "n", "vehicle");
      const kind =
        { person: "character", group: "group", place: "place" }[word.kind] ?? (isVehicle ? "thing" : undefined);
      return {
        start: sentence.start + start,
        end: sentence.start + end,
        head: sentence.start + word.start,
        depth: depthOf(word),
        kind,
        form,
        entity: whoIs(entity),
      };
    }),
  );
  return {
    mentions,
    events: scene.sentences.flatMap(({ start, words }) => words.filter(isEvent).map((word) => start + word.start)),
    speeches: scene.sentences.flatMap(({ start, speeches }) =>
      speeches.map((one) => ({
        start: start + one.start,
        end: start + one.end,
        speaker: one.speaker && whoIs(one.speaker),
      })),
    ),
  };
}

export async function onNovels(reader, lexicon, documents) {
  const [said, gold] = [0, 1].map(() => ({
    entities: [],
    events: [],
    mentions: [],
    given: [],
    speakers: [],
    known: [],
  }));
  for (const document of documents) {
    const read = await readAs(reader, lexicon, document);
    const id = ({ start, end }) => `${document.name} ${start} ${end}`;
    const own = (entity) => `${document.name} ${entity}`;
    for (const mention of read.mentions.filter(({ kind }) => kind)) {
      said.entities.push(`${id(mention)} ${mention.kind}`);
      said.mentions.push([id(mention), mention.entity]);
    }
    const votes = new Map();
    for (const mention of document.mentions) {
      gold.entities.push(`${id(mention)} ${mention.kind}`);
      gold.mentions.push([id(mention), own(mention.entity)]);
      const within = read.mentions.filter(({ head }) => mention.start <= head && head < mention.end);
      const head = best(within, (one) => Number(id(one) === id(mention)) - one.depth);
      const isTaken = head && document.mentions.some((other) => other !== mention && id(other) === id(head));
      if (head) votes.set(head.entity, [...(votes.get(head.entity) ?? []), own(mention.entity)]);
      said.given.push([id(mention), head && !isTaken ? head.entity : id(mention)]);
    }
    said.events.push(...read.events.map(own));
    gold.events.push(...document.events.map(own));
    for (const quotation of document.quotations) {
      const speech = read.speeches.find(({ start, end }) => start < quotation.end && quotation.start + 1 < end);
      said.speakers.push([id(quotation), speech?.speaker ?? id(quotation)]);
      const meant = votes.get(speech?.speaker) ?? [];
      said.known.push([
        id(quotation),
        best(meant, (one) => meant.filter((other) => other === one).length) ?? id(quotation),
      ]);
      gold.speakers.push([id(quotation), own(quotation.speaker)]);
    }
  }
  return {
    entities: f1(overlap(said.entities, gold.entities)),
    givenMentions: conll(clustersOf(said.given), clustersOf(gold.mentions)),
    rawText: conll(clustersOf(said.mentions), clustersOf(gold.mentions)),
    events: f1(overlap(said.events, gold.events)),
    speakers: bCubed(clustersOf(said.speakers), clustersOf(gold.speakers)),
    knownSpeakers: bCubed(clustersOf(said.known), clustersOf(gold.speakers)),
  };
}
