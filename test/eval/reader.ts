/** The shipped reader, on documents kept out of its training. */
import path from "node:path";
import { Lexicon } from "../../src/main/engine/commonsense";
import { Reader } from "../../src/main/engine/reader";
import { SHIPPED, TEST_HOME } from "../models";
import { litbank } from "./litbank";
import { onNovels } from "./novels";
import { attachment, roles } from "./treebank";

const show = (name, share) => console.log(name.padEnd(60), (100 * share).toFixed(1));

export async function run() {
  const reader = await Reader.load(path.join(SHIPPED, "reader"), path.join(TEST_HOME, "cache"));
  show("EWT dev, labelled attachment", await attachment(reader));
  const labelled = await roles(reader);
  show("Universal PropBank dev, roles of verbs, F1 on heads", labelled.verbs);
  show("  with its nouns and adjectives, which the reader leaves", labelled.every);
  const novels = await onNovels(reader, await Lexicon.load(), litbank());
  show("LitBank entities, F1", novels.entities);
  show("LitBank coreference on gold mentions, CoNLL F1", novels.givenMentions);
  show("LitBank coreference from raw text, CoNLL F1", novels.rawText);
  show("LitBank events, F1", novels.events);
  show("LitBank speakers, B³", novels.speakers);
  show("  given which of its people are one", novels.knownSpeakers);
}
