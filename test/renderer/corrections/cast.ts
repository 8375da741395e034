import { castWith } from "../../../src/renderer/reader/cast";
import { BibleEntry, type CastMember } from "../../../src/shared/bible";

/** A character as the reader would give it, whose id is its name in lower case. */
export const gathered = (name: string, ...aliases: string[]): CastMember => ({
  ...{ id: name.toLowerCase(), entryId: null, name, kind: "character", aliases },
  ...{ mentions: 5, appearances: {}, minor: false },
});

export const entry = (name: string, rest: Partial<BibleEntry> = {}) =>
  BibleEntry.parse({ id: `entry-${name}`, name, kind: "character", ...rest });

export const member = (name: string, own?: Partial<BibleEntry>, ...aliases: string[]) =>
  castWith([gathered(name, ...aliases)], own ? [entry(name, own)] : [])[0]!;
