/** A scene's quotations, grouped into turns: each is what one person says before anything else happens. */
import { at, grouped } from "../../../../shared/lists";
import type { Entity } from "../entities/entity";
import type { Piece, Sighting, Sketch, Tag } from "./sketch";

export interface Turn {
  quotations: number[];
  /** The places of its first and last sentences among the sketches. */
  first: number;
  last: number;
  paragraph: number;
  words: string[];
  opening: Piece;
  /** A long speech leaves its quotation open from one paragraph to the next. */
  isClosed: boolean;
  tag: Tag | undefined;
  pinned: Entity | undefined;
  /** Whom it calls and speaks of. */
  people: Sighting[];
}

/** The speaker, where the writer or a tag leaves no doubt. */
export const givenSpeaker = ({ pinned, tag }: Turn) => pinned ?? (tag?.isFirm ? tag.speaker.entity : undefined);

/** A quotation with no tag that runs on in its sentence is a title or a borrowed phrase, and no turn of the talk. */
function isSpoken({ tag, pinned, words, opening: { lead, isCapitalised } }: Turn): boolean {
  const isSetOff = lead === undefined || !/[\p{L}\p{N}]/u.test(lead);
  const isWhole = isCapitalised && /^[,.!?…—–-]/.test(words.at(-1) ?? "");
  if (pinned || lead === undefined) return true;
  return tag ? isSetOff || isWhole || tag.isFirm : isWhole || (isSetOff && (isCapitalised || words.length > 3));
}

/** Whether a quotation only takes up the one before, after its tag. */
function goesOn(turn: Turn, next: Turn, sketches: Sketch[]): boolean {
  if (turn.paragraph !== next.paragraph || next.first > turn.last + 1) return false;
  if (next.pinned && next.pinned.id !== turn.pinned?.id) return false;
  if (next.tag) return turn.tag?.speaker === next.tag.speaker;
  const isBesideTag = turn.tag?.speaker.sentence === at(sketches, turn.last).index;
  return next.first === turn.last || (isBesideTag && next.opening.word === 0);
}

export function turnsOf(sketches: Sketch[]): Turn[] {
  let paragraph = 0;
  const pieces = sketches.flatMap(({ pieces, people, startsParagraph }, place) => {
    paragraph += Number(startsParagraph);
    return pieces.map((piece) => ({ piece, place, paragraph, people }));
  });
  const turns: Turn[] = [];
  for (const own of grouped(pieces, ({ piece }) => piece.quotation)) {
    const [first, last] = [at(own, 0), at(own, -1)];
    const next: Turn = {
      quotations: [first.piece.quotation],
      first: first.place,
      last: last.place,
      paragraph: first.paragraph,
      words: own.flatMap(({ piece }) => piece.words),
      opening: first.piece,
      isClosed: last.piece.isClosed,
      tag: first.piece.tag ?? last.piece.tag,
      pinned: first.piece.pinned,
      people: own.flatMap(({ piece, people }) => people.filter(({ quotation }) => quotation === piece.quotation)),
    };
    const turn = turns.at(-1);
    if (turn && goesOn(turn, next, sketches)) {
      turns[turns.length - 1] = {
        ...turn,
        quotations: turn.quotations.concat(next.quotations),
        last: next.last,
        words: turn.words.concat(next.words),
        isClosed: next.isClosed,
        people: turn.people.concat(next.people),
      };
    } else if (isSpoken(next)) turns.push(next);
  }
  return turns;
}
