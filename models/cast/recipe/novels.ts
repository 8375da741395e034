/** Labelled novels and passages, as the app reads them. */
import path from "node:path";
import { Book, ReadText } from "../../../src/main/engine/book";
import { Lexicon } from "../../../src/main/engine/commonsense";
import { Reader } from "../../../src/main/engine/reader";
import { homeFolder } from "../../../src/main/services/folders";
import { readBookFile } from "../../../src/main/services/story-file";
import { type Labelled, labelsOf, passages } from "./labels";

/** The network's work is kept in the app's cache, so only the first run is slow. */
export async function openLibrary(folder: string) {
  const reader = await Reader.load(path.join(__dirname, "../../reader"), path.join(homeFolder(), "cache"));
  const lexicon = await Lexicon.load();
  const read = async (text: string) => ReadText.of(await reader.read(text), lexicon).stored();
  async function book(name: string): Promise<Book> {
    const scenes = [];
    for (const scene of (await readBookFile(path.join(folder, `${name}.md`))).scenes)
      scenes.push({ ...scene, read: await read(scene.text) });
    return new Book(scenes, [], lexicon);
  }
  return {
    book,
    async novel(name: string): Promise<Labelled & { book: Book }> {
      const whole = await book(name);
      return { censuses: whole.scenes.map(({ digest }) => digest.census), labels: labelsOf(name), book: whole };
    },
    async passages(): Promise<Labelled[]> {
      const found = [];
      for (const { text, labels } of passages()) found.push({ censuses: [(await read(text)).digest.census], labels });
      return found;
    },
  };
}
