import type { BibleEntry, CastMember } from "../../shared/bible";
import type { EntityKind } from "../../shared/story";

export const KINDS: Record<EntityKind, { one: string; many: string }> = {
  character: { one: "Character", many: "Characters" },
  group: { one: "Group", many: "Groups" },
  place: { one: "Place", many: "Places" },
  thing: { one: "Thing", many: "Things" },
};

export interface Member extends CastMember {
  entry: BibleEntry | null;
}

export const namesOf = ({ name, aliases }: { name: string; aliases: string[] }) => [name, ...aliases];

const plain = (name: string) => name.normalize().replaceAll("’", "'").toLowerCase();
export const isSameName = (a: string, b: string) => plain(a) === plain(b);
export const goesBy = (named: { name: string; aliases: string[] }, name: string) =>
  namesOf(named).some((own) => isSameName(own, name));

/**
 * The reader's cast with the writer's entries as they are this moment, so that a page can be written in while the
 * reader is behind, has stopped or cannot read the language.
 */
export function castWith(cast: CastMember[], entries: BibleEntry[]): Member[] {
  const unread = new Map(entries.map((entry) => [entry.id, entry]));
  const known = cast.map((member) => unread.get(member.entryId ?? ""));
  for (const entry of known) if (entry) unread.delete(entry.id);

  const read = cast.map((member, at): Member => {
    const entry = known[at] ?? [...unread.values()].find((entry) => goesBy(entry, member.name));
    if (!entry) return { ...member, entryId: null, entry: null };
    unread.delete(entry.id);
    const aliases = [...new Set([...entry.aliases, ...member.aliases])].filter((alias) => alias !== entry.name);
    return {
      ...member,
      name: entry.name,
      kind: entry.kind,
      aliases,
      minor: false,
      passing: false,
      entryId: entry.id,
      entry,
    };
  });
  const unmentioned = [...unread.values()].map((entry): Member => {
    const { id, name, kind, aliases } = entry;
    return { id, name, kind, aliases, mentions: 0, appearances: {}, minor: false, passing: false, entryId: id, entry };
  });
  return [...read.filter(({ entry, mentions }) => entry || mentions > 0), ...unmentioned];
}

/** A member's id becomes its entry's once the reader has caught up, so either finds it. */
export const memberOf = (cast: Member[], id: string | null | undefined) =>
  id ? cast.find((member) => member.id === id || member.entryId === id) : undefined;

/** Those whom lists and pickers show. */
export const listed = (cast: Member[]) => cast.filter(({ passing }) => !passing);

/** The cast as the search offers it. */
export const choicesOf = (cast: Member[], choose: (member: Member) => unknown) =>
  listed(cast).map((member) => ({
    title: member.name,
    also: member.aliases.join(" "),
    note: KINDS[member.kind].one,
    run: () => choose(member),
  }));
