/** One page a person, on labelled novels that the choice of names was not trained on. */
import { HELD_OUT, pagesOf } from "../../models/cast/recipe/labels";
import { openLibrary } from "../../models/cast/recipe/novels";
import { unpacked } from "../data";

export async function run(): Promise<void> {
  const library = await openLibrary(unpacked("novels"));
  for (const name of HELD_OUT) {
    const { book, labels } = await library.novel(name);
    const people = pagesOf(book.cast, labels);
    const wrong = people.filter(({ isRight }) => !isRight);
    console.log(
      `${name}: ${people.length - wrong.length} of ${people.length} main people have one page, and it is theirs`,
    );
    for (const { pages } of wrong) console.log(`  ${pages.map((names) => names.join(", ")).join(" | ")}`);
  }
}
