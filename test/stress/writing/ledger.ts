/** The model: every word that has been typed, and where it is allowed to be. */
import { readSnapshot, snapshotsIn, whereabouts } from "./disk";
import type { Testimony } from "./witness";

const timesIn = (words: string[]) =>
  words.reduce((counts, word) => counts.set(word, (counts.get(word) ?? 0) + 1), new Map<string, number>());

export class Ledger {
  /** How many snapshots of each name have been seen, which tells what the app has really done. */
  readonly done = new Map<string, number>();
  /** Words that have left the project, and have been found in History. */
  readonly displaced = new Set<string>();
  readonly typed = new Set<string>();
  private readonly deleted = new Set<string>();
  /** Brought back from elsewhere by the writer or another program, perhaps beside themselves. */
  private readonly twins = new Set<string>();
  /** Since the last audit that passed. */
  private messages: string[] = [];
  private readonly audited = new Set<string>();

  constructor(private readonly folder: string) {}

  hear({ typed, keyed, messages }: Testimony): void {
    for (const word of typed) this.typed.add(word);
    for (const word of keyed) this.deleted.add(word);
    this.messages.push(...messages);
  }

  allowTwice(words: string[]): void {
    for (const word of words) this.twins.add(word);
  }

  /**
   * What is wrong, if anything. A word is in the book once, or in the bin, or beside its scene. If it has gone since
   * the last audit, a snapshot taken since then holds it, and the window has given the writer that snapshot's name.
   */
  audit(): string[] {
    const { book, bin, beside } = whereabouts(this.folder);
    const inBook = timesIn(book);
    const anywhere = timesIn([...book, ...bin, ...beside]);
    const fresh = snapshotsIn(this.folder).filter((id) => !this.audited.has(id));
    const snapshots = fresh.map((id) => readSnapshot(this.folder, id));
    const named = snapshots.filter(({ name }) => name && this.messages.some((text) => text.includes(`“${name}”`)));

    const owed = [...this.typed].filter((word) => !this.deleted.has(word));
    const gone = owed.filter((word) => !anywhere.has(word) && !this.displaced.has(word));
    const lost = gone.filter((word) => !named.some(({ words }) => words.has(word)));
    const doubled = owed.filter((word) => (inBook.get(word) ?? 0) > 1 && !this.twins.has(word));
    const faults = [...lost.map((word) => `${word} is lost`), ...doubled.map((word) => `${word} is doubled`)];
    if (faults.length > 0) return faults;

    for (const word of gone) this.displaced.add(word);
    for (const word of inBook.keys()) this.displaced.delete(word);
    for (const [word, times] of anywhere) if (times > 1) this.twins.add(word);
    for (const word of this.twins) if (anywhere.get(word) === 1) this.twins.delete(word);
    for (const id of fresh) this.audited.add(id);
    for (const { name } of snapshots) {
      const kind = name.replace(/“.*”|(?<=renaming ).*/, "…") || "Automatic";
      this.done.set(kind, (this.done.get(kind) ?? 0) + 1);
    }
    this.messages = [];
    return [];
  }

  /** The displaced words that History has since rotated away. */
  rotatedAway(): string[] {
    const snapshots = snapshotsIn(this.folder).map((id) => readSnapshot(this.folder, id));
    return [...this.displaced].filter((word) => !snapshots.some(({ words }) => words.has(word)));
  }
}
