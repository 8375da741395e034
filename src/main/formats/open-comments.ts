import type { Transcript } from "./transcript";

/** The comments that are open at some point of a word processor's file. */
export class OpenComments {
  private readonly isUsed = new Map<string, boolean>();
  private readonly seen = new Set<string>();

  constructor(private readonly transcript: Transcript) {}

  open(key: string): void {
    this.isUsed.set(key, false);
    this.seen.add(key);
  }

  /** Those that hold the text being added. */
  take(): string[] {
    const keys = [...this.isUsed.keys()];
    for (const key of keys) this.isUsed.set(key, true);
    return keys;
  }

  /** One that held no text, as when its words were deleted, is pinned to the word before. */
  close(key: string): void {
    if (this.isUsed.get(key) === false || !this.seen.has(key)) this.transcript.pin(key);
    this.isUsed.delete(key);
    this.seen.add(key);
  }
}
