import { clauseOver, type Sentence, type Word } from "../../reader";
import { frameOf, timedWith } from "./clauses";
import { blankCue, type Cue } from "./cue";
import { nameOf } from "./occasions";

/** The cues of one sentence, by the word that each hangs on. */
export class SentenceCues {
  private readonly byWord = new Map<Word, Cue>();

  constructor(
    readonly sentence: Sentence,
    private readonly paragraph: number,
    /** Someone has just asked the day or the time. */
    readonly isTimeAsked: boolean,
  ) {}

  /** The cue of the clause that a word is in. Undefined where that clause is not so. */
  cueOver(word: Word): Cue | undefined {
    const { sentence } = this;
    const own = clauseOver(sentence, word);
    // In "Born in 1901, she remembered", the remembering has no date.
    const clause = nameOf(own) === "birth" && word.index > own.index ? own : timedWith(sentence, own);
    const frame = frameOf(sentence, clause);
    return frame && this.cueAt(clause, frame);
  }

  cueAt(word: Word, frame: Cue["frame"]): Cue {
    const cue = this.byWord.get(word) ?? blankCue(this.sentence.index, this.paragraph, frame);
    this.byWord.set(word, cue);
    return cue;
  }

  entries(): [Word, Cue][] {
    return [...this.byWord];
  }
}
