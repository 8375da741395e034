/** A copy, what was sent and the project as it is now, laid side by side. */
import { gist, withoutNumber } from "../../../shared/chapter-names";
import { best, groupBy } from "../../../shared/lists";
import type { Manuscript, Passage, Section } from "../../../shared/manuscript";
import { Problem } from "../../../shared/problem";
import type { Comment } from "../../../shared/project";
import type { Prose } from "../../../shared/prose";
import { anchorsIn } from "../project/adopt";
import { placeOf } from "../project/compile";
import { matchScenes } from "./match";
import type { PlacedScene, Sent, SentScene } from "./sent";
import { type Spot, whereNow } from "./since";

/** A scene of the copy. `places` are those of the sent scenes that it holds, and none if it is new. */
export interface Piece {
  passage: Passage;
  places: number[];
}

/** A part or a chapter of the copy. `holder` is the chapter that was sent, if it is one. */
export interface Division {
  section: Section;
  pieces: Piece[];
  holder?: SentScene["holder"];
}

export class Pairing {
  readonly divisions: Division[];
  /** By a sent scene's place: the copy's text of it, if any, and where it is now. */
  readonly texts: Map<number, Prose>;
  readonly spots: Spot[][];
  readonly byId: Map<string, PlacedScene>;
  private readonly comments: Map<string, Comment>;

  constructor(
    readonly sent: Sent,
    readonly scenes: PlacedScene[],
    readonly copy: Manuscript,
  ) {
    const story = copy.sections.filter(({ kind }) => kind !== "note");
    const written = story.map(({ scenes }) => scenes.filter(({ prose, leftOut }) => prose.length > 0 && !leftOut));
    const { texts, owners } = matchScenes(
      sent.scenes.map(({ prose }) => prose),
      written.flat().map(({ prose }) => prose),
    );
    if (texts.size === 0) {
      throw new Problem(
        "No scene in this file matches this project, so import it as a new project instead.",
        "no-match",
      );
    }
    let next = 0;
    this.divisions = story.map((section, at) => ({
      section,
      pieces: written[at]!.map((passage) => ({ passage, places: [...new Set(owners[next++])] })),
    }));
    this.texts = texts;
    this.spots = whereNow(sent.scenes, scenes);
    this.byId = new Map(scenes.map((scene) => [scene.id, scene]));
    this.comments = new Map(copy.comments.map((comment) => [comment.id, comment]));
    this.claimChapters();
  }

  /** A chapter of the copy is the sent one whose name it has, or else the one that gave it the most scenes. */
  private claimChapters(): void {
    const claimed = new Set<string>();
    for (const byName of [true, false]) {
      for (const division of this.divisions) {
        const { kind, title } = division.section;
        if (division.holder || kind !== "chapter" || !title) continue;
        const holders = division.pieces
          .flatMap(({ places }) => places.map((place) => this.sent.scenes[place]!.holder))
          .filter(({ id, kind }) => kind === "chapter" && !claimed.has(id))
          .filter((holder) => !byName || nameOf(holder.heading ?? holder.title) === nameOf(title));
        division.holder = best(groupBy(holders, ({ id }) => id).values(), ({ length }) => length)?.[0];
        if (division.holder) claimed.add(division.holder.id);
      }
    }
  }

  /** The project's scene that a sent one is now, or the first or the last of those that it has become. */
  sceneAt(place: number | undefined, end: 0 | -1 = 0): PlacedScene | undefined {
    if (place === undefined) return undefined;
    return this.spots[place]!.at(end)?.scene ?? this.byId.get(this.sent.scenes[place]!.id);
  }

  nameAt(place: number): string {
    const { holder, title } = this.sceneAt(place) ?? this.sent.scenes[place]!;
    return placeOf(holder.title, title);
  }

  commentsIn(prose: Prose, more: string[] = []): Comment[] {
    return [...new Set([...anchorsIn(prose), ...more])].flatMap((id) => this.comments.get(id) ?? []);
  }
}

/** An export may number a heading in another way, so headings are told apart by their names where they have any. */
export const nameOf = (heading: string) => gist(withoutNumber(heading) || heading);
