import { Book, ReadText } from "../../../../src/main/engine/book";
import { Lexicon } from "../../../../src/main/engine/commonsense";
import { loadReader } from "../engine";

const [reader, lexicon] = [loadReader(), Lexicon.load()];

/** A book of these scenes, each a bare text or one with what the writer has said of it. */
export async function bookOf(...scenes) {
  const read = [];
  for (const [place, given] of scenes.entries()) {
    const scene = { id: String(place), ...(given.text ? given : { text: given }) };
    read.push({ ...scene, read: ReadText.of(await (await reader).read(scene.text), await lexicon) });
  }
  return new Book(read, [], await lexicon);
}
