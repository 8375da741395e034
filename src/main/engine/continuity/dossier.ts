import { best, dot, sum } from "../../../shared/lists";
import type { Field } from "../../../shared/sheet";
import type { LastingStatement, OwnFact } from "../bible";
import type { BookSentence } from "../book";
import type { Mention } from "../reader";
import type { Profile } from "./topics";

export interface Profiled extends BookSentence {
  profile: Profile;
  own?: OwnFact;
  /** Where only this much of the sentence is meant. */
  statement?: LastingStatement;
  /** The mention that is taken for the member, where the reader took it for another. */
  stranger?: Mention;
}

export type Stated = Profiled & { statement: LastingStatement };

/** How many sentences are kept on each matter. It bounds the work for a sentence, however long the book. */
const KEPT = 12;
/** Among sentences that speak equally of a matter, those that settle more besides are kept. */
const BREADTH = 0.15;
const LEAST_LIKENESS = 0.2;

/** The sentences that say most about one member, filed by what they speak of. */
export class Dossier {
  private readonly files = new Map<number | string, { line: Profiled; worth: number }[]>();

  add(line: Profiled): void {
    const topics = [...line.profile.first].filter(([matter]) => typeof matter === "number");
    const breadth = BREADTH * sum(topics.map(([, { weight }]) => weight));
    for (const [matter, { weight }] of line.profile.first) {
      const file = this.files.get(matter) ?? [];
      this.files.set(matter, file);
      file.push({ line, worth: line.own ? Infinity : weight + breadth });
      if (file.length > KEPT) file.splice(file.lastIndexOf(best(file, ({ worth }) => -worth) ?? file[KEPT]!), 1);
    }
  }

  /** Those that speak of anything that a later sentence does. */
  on({ later }: Profile): Set<Profiled> {
    const found = new Set<Profiled>();
    for (const matter of later.keys()) for (const { line } of this.files.get(matter) ?? []) found.add(line);
    return found;
  }
}

/** A line for a sheet, with the embedder's vector of its words. */
export interface Embedded {
  line: Stated;
  field: Field;
  vector: number[];
}

/** A member's first statements in each field, and its latest. */
export class Fields {
  private readonly kept = new Map<Field, Embedded[]>();

  add(statement: Embedded): void {
    const kept = this.kept.get(statement.field) ?? [];
    this.kept.set(statement.field, [...kept.slice(0, 2 * KEPT), ...kept.slice(2 * KEPT).slice(-KEPT), statement]);
  }

  /** Those in the same field that are most alike in meaning. */
  nearest({ field, vector }: Embedded, most: number): Stated[] {
    return (this.kept.get(field) ?? [])
      .map(({ line, vector: theirs }) => ({ line, likeness: dot(vector, theirs) }))
      .filter(({ likeness }) => likeness > LEAST_LIKENESS)
      .sort((a, b) => b.likeness - a.likeness)
      .slice(0, most)
      .map(({ line }) => line);
  }
}
