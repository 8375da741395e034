/** More examples from tagged talk: hide "said Anne", and the answer is known. */
import type { Sketch } from "../../../src/main/engine/reader/speech/sketch";
import type { Random } from "../../../src/main/engine/runtime";
import type { Skimmed } from "./skim";

/** The share of tags that are hidden. */
const SHARE = 0.4;
/** A tag of more words than this tells more than who speaks, and stays. */
const BARE = 6;

/** Its answers are those of the hidden tags alone. */
export function withTagsHidden({ book, sketches }: Skimmed, random: Random): Skimmed {
  const answers: Skimmed["answers"] = new Map();
  function hide(sketch: Sketch): Sketch {
    const tag = sketch.pieces[0]?.tag;
    if (!tag?.isFirm || sketch.narration.length > BARE || random() > SHARE) return sketch;
    for (const { quotation } of sketch.pieces) answers.set(quotation, [tag.speaker.entity.id]);
    return {
      ...sketch,
      narration: [],
      pieces: sketch.pieces.map((piece) => ({ ...piece, tag: undefined, lead: undefined })),
      people: sketch.people.filter(({ quotation }) => quotation),
    };
  }
  return { book, sketches: sketches.map(hide), answers };
}
