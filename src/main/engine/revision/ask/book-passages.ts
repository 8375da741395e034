import { type Book, type Passage, passagesIn, remembered, type Scene } from "../../book";

export interface BookPassage extends Passage {
  scene: Scene;
  /** Its place among all the book's passages. */
  place: number;
}

const byDigest = remembered(({ sentences }: Scene["digest"], text: string) => passagesIn(text, sentences));

/** In step with those that the index holds for the scene. */
export const passagesOfScene = ({ digest, text }: Scene) => byDigest(digest, text);

/** In reading order: all together, and by the place of their scene. */
export const passagesOfBook = remembered((book: Book) => {
  let count = 0;
  const byScene = book.scenes.map((scene) =>
    passagesOfScene(scene).map((passage): BookPassage => ({ ...passage, scene, place: count++ })),
  );
  return { all: byScene.flat(), byScene };
});

/** The passage in which some words of a scene start. */
export const passageAt = (book: Book, scene: Scene, start: number) =>
  passagesOfBook(book).byScene[scene.place]!.findLast((passage) => passage.start <= start)!;
